// download REPOSITORY FOLDER: every file of a repository's top folder, through setup's downloader.
#include "cli/options.h"
#include "cli/setup/hub.h"

int main(int argc, char **argv) {
    if (argc != 3)
        return EXIT_USAGE;
    hub source;
    qw_error error;
    bool done = hub_open(&source, argv[1], "main", &error);
    for (int i = 0; done && i < source.file_count; i++)
        done = hub_download(&source, &source.files[i], argv[2], &error);
    hub_close(&source);
    return done ? EXIT_DONE : report_failure(&error);
}
