// The systemd service's settings, key and start. deploy/qwarc.service is the other half.
#pragma once

#include "cli/client/client.h"

#define SERVICE_MODEL_FOLDER "/var/lib/qwarc-model"
#define SERVICE_CONFIG_FOLDER "/etc/qwarc"
#define SERVICE_STATE_FOLDER "/var/lib/qwarc"
#define SERVICE_KEY_FILE "api-key"

// Whether the service, with its own user and its view of the file system, could read this absolute path.
bool service_can_read(const char *folder, qw_error *error);

// The caller frees the value of a variable of qwarc.env; NULL if it is not set.
char *service_setting(const char *config_folder, const char *name);

// Points the service at the model, lets it open the GPUs, and makes a key unless there is one.
bool service_configure(const char *config_folder, const char *model_folder, qw_error *error);
// Enables and restarts it.
bool service_start(qw_error *error);
// Makes a client of it, with its first key. Close that either way.
bool service_open_client(const char *config_folder, client *service, qw_error *error);
