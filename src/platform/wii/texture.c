/*
 * The frame buffer as a paletted texture. A palette entry has 16 bits, and RGB565 shifts dark colours. So there are
 * three palettes of 8-bit intensities, and three stages that add them up as red, green and blue.
 */
#include <grrlib.h>
#include <string.h>

#include "platform.h"

#define TILE_WIDTH 8
#define TILE_HEIGHT 4
#define CHANNELS 3
#define ENTRIES 256
/* A row of tiles above the picture is never shown. See stamp. */
#define HIDDEN_ROWS TILE_HEIGHT
#define ROWS (HIDDEN_ROWS + core_HEIGHT)

static uint8_t tiles[core_MOST_WIDTH * ROWS] ATTRIBUTE_ALIGN(32);
static int width;
static uint16_t palettes[CHANNELS][ENTRIES] ATTRIBUTE_ALIGN(32);

bool texture_start(void)
{
    const Int32Array palette = core_palette();
    if (palette.length > ENTRIES) return false;
    for (int channel = 0; channel < CHANNELS; channel++) {
        for (int entry = 0; entry < ENTRIES; entry++) {
            const int32_t colour = palette.data[entry % palette.length];
            palettes[channel][entry] = 0xFF00 | (colour >> (16 - channel * 8) & 0xFF);
        }
        DCFlushRange(palettes[channel], sizeof palettes[channel]);
        GXTlutObj table;
        GX_InitTlutObj(&table, palettes[channel], GX_TL_IA8, ENTRIES);
        GX_LoadTlut(&table, GX_TLUT0 + channel);
        GX_SetTevKColor(GX_KCOLOR0 + channel, (GXColor){channel == 0 ? 255 : 0, channel == 1 ? 255 : 0, channel == 2 ? 255 : 0, 255});
    }
    return true;
}

/*
 * Dolphin keeps a texture until a sample of its bytes changes, and so would miss a small change such as the pointer's.
 * The sample includes the first bytes, so those count frames.
 */
static void stamp(void)
{
    static uint32_t count;
    count++;
    memcpy(tiles, &count, sizeof count);
}

void texture_fill(void)
{
    const uint8_t *pixels = core_frameBuffer().data;
    const int stride = width = core_screenWidth();
    uint8_t *row = tiles + stride * HIDDEN_ROWS;
    for (int top = 0; top < core_HEIGHT; top += TILE_HEIGHT) {
        for (int left = 0; left < stride; left += TILE_WIDTH) {
#pragma GCC unroll 4
            for (int y = 0; y < TILE_HEIGHT; y++, row += TILE_WIDTH) memcpy(row, pixels + (top + y) * stride + left, TILE_WIDTH);
        }
    }
    stamp();
    DCFlushRange(tiles, stride * ROWS);
    GX_InvalidateTexAll();
}

static void set_stage(int channel)
{
    const u8 stage = GX_TEVSTAGE0 + channel;
    GXTexObj texture;
    GX_InitTexObjCI(&texture, tiles, width, ROWS, GX_TF_CI8, GX_CLAMP, GX_CLAMP, GX_FALSE, GX_TLUT0 + channel);
    GX_InitTexObjFilterMode(&texture, GX_NEAR, GX_NEAR);
    GX_LoadTexObj(&texture, GX_TEXMAP0 + channel);
    GX_SetTevOrder(stage, GX_TEXCOORD0, GX_TEXMAP0 + channel, GX_COLOR0A0);
    /* This sets the stage's alpha and its operations; its colour inputs are then replaced. */
    GX_SetTevOp(stage, GX_REPLACE);
    GX_SetTevKColorSel(stage, GX_TEV_KCSEL_K0 + channel);
    GX_SetTevColorIn(stage, GX_CC_ZERO, GX_CC_TEXC, GX_CC_KONST, channel == 0 ? GX_CC_ZERO : GX_CC_CPREV);
}

/* What falls outside the screen is left out. */
void texture_draw_doubled(int left, int top)
{
    static const int CORNERS[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int channel = 0; channel < CHANNELS; channel++) set_stage(channel);
    GX_SetNumTevStages(CHANNELS);
    GX_SetVtxDesc(GX_VA_TEX0, GX_DIRECT);
    GX_Begin(GX_QUADS, GX_VTXFMT0, 4);
    for (int i = 0; i < 4; i++) {
        GX_Position3f32(left + CORNERS[i][0] * width * 2, top + CORNERS[i][1] * core_HEIGHT * 2, 0);
        GX_Color1u32(0xFFFFFFFF);
        GX_TexCoord2f32(CORNERS[i][0], CORNERS[i][1] ? 1.0f : (float)HIDDEN_ROWS / ROWS);
    }
    GX_End();
    /* As GRRLIB expects to find things. */
    GX_SetNumTevStages(1);
    GX_SetTevOp(GX_TEVSTAGE0, GX_PASSCLR);
    GX_SetVtxDesc(GX_VA_TEX0, GX_NONE);
}
