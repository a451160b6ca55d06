/* The Wii carries input in, and pixels, samples and files out. All else is in the core. */
#pragma once
#include "core.h"

bool video_start(void);
/* Pictures a second: 50 or 60. */
int video_rate(void);
/* Hands the core's frame buffer to the graphics chip. */
void video_upload(void);
/* Waits for the next picture. */
void video_show(void);
void video_stop(void);

void audio_start(void);
void audio_feed(void);
/* How often the sound has run out. */
uint32_t audio_gaps(void);
void audio_stop(void);

void input_start(void (*on_power)(int32_t port));
void input_read(void);
void input_stop(void);

/* `program` is the path that we were started from, or NULL. Returns false if there is nowhere to save. */
bool files_start(const char *program);
/* Returns the length read, or -1 if there is no such file. */
int32_t files_load(int32_t slot);
void files_update(void);
void files_stop(void);
