// The systemd service's settings, key and start. deploy/qwarc.service is the other half.
#pragma once

#include "base/error.h"

#define SERVICE_MODEL_FOLDER "/var/lib/qwarc-model"
#define SERVICE_CONFIG_FOLDER "/etc/qwarc"
#define SERVICE_STATE_FOLDER "/var/lib/qwarc"
#define SERVICE_KEY_FILE "api-key"

typedef struct {
    char url[320]; // without /v1
    char model_name[256];
    int context; // 0 unless the service answered
} service_address;

// Whether the service, with its own user and its view of the file system, could read this absolute path.
bool service_can_read(const char *folder, qw_error *error);

// The caller frees the value of a variable of qwarc.env; NULL if it is not set.
char *service_setting(const char *config_folder, const char *name);

// Points the service at the model, lets it open the GPUs, and makes a key unless there is one.
bool service_configure(const char *config_folder, const char *model_folder, qw_error *error);
// Enables and restarts it, then asks it what it serves.
bool service_start(const char *config_folder, service_address *address, qw_error *error);
