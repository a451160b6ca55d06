/* The frame buffer as a GRRLIB texture, in the video mode that the console prefers. */
#include <grrlib.h>
#include <string.h>

#include "platform.h"

#define WHITE 0xFFFFFFFF
/* The other failures of GRRLIB_Init are for storage and fonts, and leave video working. */
#define NO_VIDEO (-1)
/* Of a line's 720 samples, the middle 704 make the 4:3 or 16:9 picture. */
#define PICTURE_SAMPLES 704
#define TILE 4
#define MOST_COLOURS 32

static GRRLIB_texImg *frame;
static GRRLIB_texImg *doubled;
/* An RGBA8 tile holds its 16 alpha-red pairs, then its 16 green-blue pairs. This has both for two pixels at once. */
static struct {
    uint32_t alpha_red, green_blue;
} pairs[MOST_COLOURS << 8];

static bool is_50_hz(void)
{
    const u32 format = rmode->viTVMode >> 2;
    return format == VI_PAL || format == VI_DEBUG_PAL;
}

int video_rate(void)
{
    return is_50_hz() ? 50 : 60;
}

bool video_start(void)
{
    if (GRRLIB_Init() == NO_VIDEO) return false;
    rmode->viWidth = PICTURE_SAMPLES;
    rmode->viXOrigin = (VI_MAX_WIDTH_NTSC - PICTURE_SAMPLES) / 2;
    VIDEO_Configure(rmode);
    VIDEO_Flush();
    GRRLIB_SetBackgroundColour(0, 0, 0, 255);

    const Int32Array palette = core_palette();
    if (palette.length > MOST_COLOURS) return false;
    for (int32_t left = 0; left < palette.length; left++) {
        for (int32_t right = 0; right < palette.length; right++) {
            const uint32_t first = palette.data[left], second = palette.data[right];
            pairs[left << 8 | right].alpha_red = 0xFF00FF00 | (first & 0xFF0000) | second >> 16;
            pairs[left << 8 | right].green_blue = first << 16 | (second & 0xFFFF);
        }
    }
    frame = GRRLIB_CreateEmptyTexture(core_WIDTH, core_HEIGHT);
    doubled = GRRLIB_CreateEmptyTexture(core_WIDTH * 2, core_HEIGHT * 2);
    return frame && frame->data && doubled && doubled->data;
}

static void convert_frame(void)
{
    const uint8_t *pixels = core_frameBuffer().data;
    uint32_t *tile = frame->data;
    for (int top = 0; top < core_HEIGHT; top += TILE) {
        for (int left = 0; left < core_WIDTH; left += TILE, tile += TILE * TILE) {
#pragma GCC unroll 8
            for (int i = 0; i < TILE * TILE / 2; i++) {
                uint16_t two;
                memcpy(&two, pixels + (top + i / 2) * core_WIDTH + left + i % 2 * 2, sizeof two);
                tile[i] = pairs[two].alpha_red;
                tile[TILE * TILE / 2 + i] = pairs[two].green_blue;
            }
        }
    }
    GRRLIB_FlushTex(frame);
}

static void draw_texture(GRRLIB_texImg *texture, int left, int top, int width, int height, bool smooth)
{
    guVector corners[4] = {{left, top, 0}, {left + width, top, 0}, {left + width, top + height, 0}, {left, top + height, 0}};
    GRRLIB_Settings.antialias = smooth;
    GRRLIB_DrawImgQuad(corners, texture, WHITE);
}

void video_upload(void)
{
    const int all_lines = is_50_hz() ? VI_MAX_HEIGHT_PAL : VI_MAX_HEIGHT_NTSC;
    const bool wide = CONF_GetAspectRatio() == CONF_ASPECT_16_9;
    core_fitPicture(rmode->fbWidth, rmode->efbHeight, rmode->viHeight, all_lines, wide, core_screenPercent());
    const int width = core_pictureWidth();
    const int height = core_pictureHeight();
    const int left = (rmode->fbWidth - width) / 2;
    const int top = (rmode->efbHeight - height) / 2;

    convert_frame();
    if (width == core_WIDTH * 2 && height == core_HEIGHT * 2) {
        draw_texture(frame, left, top, width, height, false);
        return;
    }
    /* Any other size would make some pixels wider than others. Doubling first, then smoothing, keeps them even. */
    draw_texture(frame, 0, 0, core_WIDTH * 2, core_HEIGHT * 2, false);
    GRRLIB_Screen2Texture(0, 0, doubled, true);
    draw_texture(doubled, left, top, width, height, true);
}

void video_show(void)
{
    GRRLIB_Render();
}

void video_stop(void)
{
    GRRLIB_Exit();
}
