// One commit of a repository on a Hugging Face hub: the files of its top folder, and their download.
#pragma once

#include <stdint.h>

#include "cli/setup/hub_settings.h"

typedef struct {
    char name[256];
    int64_t bytes;
    char hash[65]; // SHA-256 for a large file; for the others, git's SHA-1 of the blob
} hub_file;

typedef struct {
    hub_settings settings;
    const char *repository;
    char commit[41];
    hub_file *files; // [file_count]
    int file_count;
} hub;

// Resolves a branch, tag or commit once, so that every file comes from the same commit, and lists the files.
// The caller closes `source` either way.
bool hub_open(hub *source, const char *repository, const char *revision, qw_error *error);
void hub_close(hub *source);

const hub_file *hub_find(const hub *source, const char *name); // or NULL

// What hub_download would still have to store.
int64_t hub_bytes_missing(const hub_file *file, const char *folder);

// Goes on from NAME.part, and gives the file its name only once its hash is right.
bool hub_download(const hub *source, const hub_file *file, const char *folder, qw_error *error);

// Stores only the file's first bytes under its name, which no hash can check.
bool hub_download_start(const hub *source, const hub_file *file, int64_t bytes, const char *folder,
                        qw_error *error);
