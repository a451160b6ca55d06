/* The Wii carries input in, and pixels, samples and files out. All else is in the core. */
#pragma once
#include <gccore.h>

#include "core.h"

bool video_start(void);
/* Pictures a second: 50 or 60. */
int video_rate(void);
/* Hands the core's frame buffer to the graphics chip. */
void video_upload(void);
/* Waits for the next picture. */
void video_show(void);
void video_stop(void);

bool texture_start(void);
/* Takes in the core's frame buffer. */
void texture_fill(void);
void texture_draw_doubled(int left, int top);

void audio_feed(void);
/* Feed it first. */
void audio_start(void);
/* How often the sound has run out. */
uint32_t audio_gaps(void);
void audio_stop(void);

void input_start(void (*on_power)(int32_t port));
void input_read(void);
void input_stop(void);
void save_remote_settings(void);

#define MOST_PARTITIONS 16
typedef struct {
    sec_t start;
    /* From 1. A primary partition has its place in the table, as in libdvm's names. */
    int number;
} Partition;
typedef struct {
    int count;
    Partition list[MOST_PARTITIONS];
} Partitions;
/* Starts the device. Returns false if it does not answer. */
bool partitions_read(const DISC_INTERFACE *disc, Partitions *found);
/* Whether a partition is known to hold something other than FAT. */
bool partitions_is_foreign(const DISC_INTERFACE *disc, sec_t start);

#define FOLDER_SIZE 448
#define NAME_SIZE 64
#define PATH_SIZE (FOLDER_SIZE + NAME_SIZE)
typedef enum { DRIVE_FOUND, DRIVE_NONE, DRIVE_SILENT } DriveSearch;
/* `program` is the path that we were started from, or NULL. `wait_a_frame` returns false to give up waiting for it. */
DriveSearch drive_find(const char *program, const char *const saves[2], bool (*wait_a_frame)(void));
/* Looks again for a drive that has been silent. */
bool drive_mount(void);
/* Writes up to PATH_SIZE bytes. The drive must be mounted. */
void drive_path(char *path, const char *name);
void drive_unmount(void);

typedef struct {
    bool can_write;
    /* Each is a length, or a core_NoFile. */
    int32_t lengths[2];
} Saves;
/* Finds the drive as `drive_find` does, and reads both saves into the core's slots. */
Saves files_start(const char *program, bool (*wait_a_frame)(void));
void files_update(void);
