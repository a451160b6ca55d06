/* A platform that replays the calls that tools/node-rig.ts noted, and prints a hash for each frame. */
#include <stdio.h>
#include <stdlib.h>

#include "core.h"

enum { BOOT, SLOT, BUTTONS, POINTER, MOTION, FRAME, WRITTEN, HEAD, MAY_WRITE, QUIT, DATE, TYPE, BEGIN_RELOAD, FINISH_RELOAD, SAVE_NOW, SHAPE };

static FILE *script;

void core_fault(int line)
{
    fprintf(stderr, "fault at %s:%d\n", core_fault_file(), line);
    exit(2);
}

static uint32_t little_endian(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool read_words(int32_t *words, int count)
{
    uint8_t bytes[4];
    for (int i = 0; i < count; i++) {
        if (fread(bytes, 4, 1, script) != 1) return false;
        words[i] = (int32_t)little_endian(bytes);
    }
    return true;
}

static uint32_t fold(uint32_t hash, uint32_t value)
{
    return (hash << 5 ^ hash >> 27 ^ value) * 0x01000193u;
}

static uint32_t words(int32_t count)
{
    uint32_t hash = 1;
    for (int32_t i = 0; i < count; i++) hash = fold(hash, core_narrationUnits().data[i]);
    return hash;
}

static uint32_t ask(uint32_t hash)
{
    hash = fold(fold(fold(hash, core_wantsText()), core_hasEnded()), core_isLeaving());
    hash = fold(fold(hash, core_hasSearched()), core_screenPercent());
    for (int32_t port = 0; port < core_PORTS; port++) hash = fold(hash, core_isRumbling(port));
    hash = fold(hash, words(core_narrate(core_Narration_Log)));
    hash = fold(hash, words(core_narrate(core_Narration_Prompt)));
    hash = fold(hash, words(core_narrate(core_Narration_Spot)));
    for (int32_t button = 0; button < core_buttonCount(); button++) {
        hash = fold(hash, words(core_narrateButton(button)));
        hash = fold(fold(hash, core_buttonX(button)), core_buttonY(button));
    }
    return hash;
}

static uint32_t frame(int32_t rate, bool drawn, bool asks_all)
{
    uint32_t hash = 1;
    core_update(rate);
    const Int16Array samples = core_nextSamples();
    for (int32_t i = 0; i < samples.length; i++) hash = fold(hash, (uint32_t)samples.data[i]);
    if (drawn) {
        core_draw();
        const Uint8Array pixels = core_frameBuffer();
        for (int32_t i = 0; i < pixels.length; i += 4) hash = fold(hash, little_endian(pixels.data + i));
    }
    if (asks_all) hash = ask(hash);
    if (core_fileJob() != core_Job_None) {
        const Uint8Array bytes = core_fileBytes();
        for (int32_t i = 0; i < core_fileLength(); i++) hash = fold(hash, bytes.data[i]);
    }
    return hash;
}

int main(int count, char **arguments)
{
    static const int ARGUMENTS[] = {4, 2, 5, 3, 2, 3, 1, 2, 3, 0, 3, 1, 0, 2, 0, 2};
    int32_t call, a[5];
    script = fopen(arguments[count - 1], "rb");
    if (!script) return 1;
    while (read_words(&call, 1) && read_words(a, ARGUMENTS[call])) {
        if (call == BOOT) core_boot(a[0], a[1], a[2], a[3]);
        if (call == BUTTONS) core_setButtons(a[0], a[1], a[2], a[3], a[4]);
        if (call == POINTER) core_setPointer(a[0], a[1], a[2]);
        if (call == MOTION) core_setMotion(a[0], a[1]);
        if (call == FRAME) printf("%d\n", (int)frame(a[0], a[1], a[2]));
        if (call == WRITTEN) core_fileWritten(a[0]);
        if (call == MAY_WRITE) core_mayWrite(a[0], a[1], a[2]);
        if (call == SAVE_NOW) core_saveNow();
        if (call == SHAPE) core_setScreenShape(a[0], a[1]);
        if (call == QUIT) core_quit();
        if (call == DATE) core_setDate(a[0], a[1], a[2]);
        if (call == TYPE) core_typeUnit(a[0]);
        if (call == BEGIN_RELOAD) core_beginReload();
        if (call == FINISH_RELOAD) core_finishReload(a[0], a[1]);
        for (int32_t i = 0; (call == SLOT || call == HEAD) && i < a[1] && read_words(&a[2], 1); i++)
            (call == SLOT ? core_slotBytes : core_headBytes)(a[0]).data[i] = (uint8_t)a[2];
    }
    return fclose(script);
}
