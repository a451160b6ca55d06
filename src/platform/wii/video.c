/* The frame buffer on the television, in the video mode that the console prefers. */
#include <grrlib.h>
#include <stdlib.h>

#include "platform.h"

#define WHITE 0xFFFFFFFF
#define BLACK 0x000000FF
/* The other failures of GRRLIB_Init are for storage and fonts, and leave video working. */
#define NO_VIDEO (-1)
/* Of a line's 720 samples, the middle 704 make the 4:3 or 16:9 picture. */
#define PICTURE_SAMPLES 704

/* A wide picture, doubled, is wider than the graphics chip can draw. So it is smoothed in two halves, which overlap by this much. */
#define OVERLAP 16

static GRRLIB_texImg *halves[2];

static bool is_50_hz(void)
{
    const u32 format = rmode->viTVMode >> 2;
    return format == VI_PAL || format == VI_DEBUG_PAL;
}

int video_rate(void)
{
    return is_50_hz() ? 50 : 60;
}

/* At 576i GRRLIB picks a mode of 528 lines, which leaves a border. The console's own stretches 480 over all 576. */
static bool use_preferred_mode(void)
{
    GXRModeObj *preferred = VIDEO_GetPreferredMode(NULL);
    if (preferred == rmode) return true;
    rmode = preferred;
    for (int i = 0; i < 2; i++) {
        void *buffer = SYS_AllocateFramebuffer(rmode);
        if (!buffer) return false;
        free(MEM_K1_TO_K0(xfb[i]));
        xfb[i] = MEM_K0_TO_K1(buffer);
    }
    const u32 lines = GX_SetDispCopyYScale(GX_GetYScaleFactor(rmode->efbHeight, rmode->xfbHeight));
    GX_SetDispCopySrc(0, 0, rmode->fbWidth, rmode->efbHeight);
    GX_SetDispCopyDst(rmode->fbWidth, lines);
    GX_SetViewport(0, 0, rmode->fbWidth, rmode->efbHeight, 0, 1);
    GRRLIB_ClipReset();
    GRRLIB_2dMode();
    return true;
}

static bool is_wide(void)
{
    return CONF_GetAspectRatio() == CONF_ASPECT_16_9;
}

bool video_start(void)
{
    if (GRRLIB_Init() == NO_VIDEO || !use_preferred_mode()) return false;
    /* The screen stays blanked until the flush, and memory that was never drawn to shows as green. */
    for (int i = 0; i < 2; i++) VIDEO_ClearFrameBuffer(rmode, xfb[i], COLOR_BLACK);
    rmode->viWidth = PICTURE_SAMPLES;
    rmode->viXOrigin = (VI_MAX_WIDTH_NTSC - PICTURE_SAMPLES) / 2;
    VIDEO_Configure(rmode);
    VIDEO_SetNextFramebuffer(xfb[fb]);
    VIDEO_Flush();
    GRRLIB_SetBackgroundColour(0, 0, 0, 255);
    core_setScreenShape(is_wide() ? 16 : 4, is_wide() ? 9 : 3);
    for (int i = 0; i < 2; i++) {
        halves[i] = GRRLIB_CreateEmptyTexture(core_screenWidth() + OVERLAP / 2, core_HEIGHT * 2);
        if (!halves[i] || !halves[i]->data) return false;
    }
    return texture_start();
}

/* GRRLIB_Screen2Texture would also flush all of it from the processor's cache, though only the graphics chip uses them. */
static void copy_to_texture(const GRRLIB_texImg *texture)
{
    GX_SetTexCopySrc(0, 0, texture->w, texture->h);
    GX_SetTexCopyDst(texture->w, texture->h, GX_TF_RGBA8, GX_FALSE);
    GX_CopyTex(texture->data, GX_FALSE);
    GX_PixModeSync();
}

/* Every call into the core comes before any drawing, so a fault leaves the graphics chip with nothing half done. */
void video_upload(void)
{
    const int all_lines = is_50_hz() ? VI_MAX_HEIGHT_PAL : VI_MAX_HEIGHT_NTSC;
    core_fitPicture(rmode->fbWidth, rmode->efbHeight, rmode->viHeight, all_lines, is_wide(), core_screenPercent());
    const int width = core_pictureWidth();
    const int height = core_pictureHeight();
    const int left = (rmode->fbWidth - width) / 2;
    const int top = (rmode->efbHeight - height) / 2;

    texture_fill();
    GX_SetCopyFilter(GX_FALSE, rmode->sample_pattern, GX_FALSE, rmode->vfilter);
    if (width == core_screenWidth() * 2 && height == core_HEIGHT * 2) {
        texture_draw_doubled(left, top);
        return;
    }
    /* Any other size would make some pixels wider than others. Doubling first, then smoothing, keeps them even. */
    const int aside = core_screenWidth() - OVERLAP / 2;
    for (int i = 0; i < 2; i++) {
        texture_draw_doubled(-i * aside, 0);
        copy_to_texture(halves[i]);
    }
    GRRLIB_FillScreen(BLACK);
    GRRLIB_Settings.antialias = true;
    const float scale = (float)width / (core_screenWidth() * 2);
    for (int i = 0; i < 2; i++) {
        const float from = left + i * aside * scale;
        const float to = from + halves[i]->w * scale;
        guVector corners[4] = {{from, top, 0}, {to, top, 0}, {to, top + height, 0}, {from, top + height, 0}};
        GRRLIB_ClipDrawing(i * rmode->fbWidth / 2, 0, rmode->fbWidth / 2, rmode->efbHeight);
        GRRLIB_DrawImgQuad(corners, halves[i], WHITE);
    }
    GRRLIB_ClipReset();
}

/* GRRLIB_Render flips without waiting for its copy, and so may show what the buffer held before. */
void video_show(void)
{
    fb ^= 1;
    GX_CopyDisp(xfb[fb], GX_TRUE);
    GX_DrawDone();
    VIDEO_SetNextFramebuffer(xfb[fb]);
    VIDEO_Flush();
    VIDEO_WaitVSync();
}

/* GRRLIB_Exit shows two black frames. Blanking the screen before it can hang at 576p. */
void video_stop(void)
{
    GRRLIB_Exit();
}
