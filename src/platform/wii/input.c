/* Remotes are ports 0 to 3, and GameCube pads ports 4 to 7. */
#include <grrlib.h>
#include <math.h>
#include <wiiuse/wpad.h>

#include "platform.h"

#define CHANNELS 4
/* The pointer's range runs this far past the picture, so that the edges are easy to reach. */
#define MARGIN 48
/* libogc's 300 seconds are less than a wait for one's turn in a war game. */
#define IDLE_SECONDS 1800
/* The kind of Classic Controller that a Wii U Pro Controller passes for. libogc 2 has no name for it. */
#define WII_U_PRO 2

typedef struct {
    uint32_t button;
    int32_t key;
} Binding;

static const Binding REMOTE[] = {
    {WPAD_BUTTON_UP, core_Key_Up},       {WPAD_BUTTON_DOWN, core_Key_Down},   {WPAD_BUTTON_LEFT, core_Key_Left},
    {WPAD_BUTTON_RIGHT, core_Key_Right}, {WPAD_BUTTON_A, core_Key_A},         {WPAD_BUTTON_B, core_Key_B},
    {WPAD_BUTTON_1, core_Key_One},       {WPAD_BUTTON_2, core_Key_Two},       {WPAD_BUTTON_PLUS, core_Key_Plus},
    {WPAD_BUTTON_MINUS, core_Key_Minus}, {WPAD_BUTTON_HOME, core_Key_Home},   {0, 0},
};
static const Binding NUNCHUK[] = {{WPAD_NUNCHUK_BUTTON_C, core_Key_Two}, {WPAD_NUNCHUK_BUTTON_Z, core_Key_B}, {0, 0}};
static const Binding CLASSIC[] = {
    {WPAD_CLASSIC_BUTTON_UP, core_Key_Up},     {WPAD_CLASSIC_BUTTON_DOWN, core_Key_Down},
    {WPAD_CLASSIC_BUTTON_LEFT, core_Key_Left}, {WPAD_CLASSIC_BUTTON_RIGHT, core_Key_Right},
    {WPAD_CLASSIC_BUTTON_A, core_Key_Two},     {WPAD_CLASSIC_BUTTON_B, core_Key_B},
    {WPAD_CLASSIC_BUTTON_X, core_Key_X},       {WPAD_CLASSIC_BUTTON_Y, core_Key_Y},
    {WPAD_CLASSIC_BUTTON_PLUS, core_Key_Plus}, {WPAD_CLASSIC_BUTTON_MINUS, core_Key_Minus},
    {WPAD_CLASSIC_BUTTON_HOME, core_Key_Home}, {0, 0},
};
static const Binding GAMECUBE[] = {
    {PAD_BUTTON_UP, core_Key_Up},       {PAD_BUTTON_DOWN, core_Key_Down}, {PAD_BUTTON_LEFT, core_Key_Left},
    {PAD_BUTTON_RIGHT, core_Key_Right}, {PAD_BUTTON_A, core_Key_A},       {PAD_BUTTON_B, core_Key_B},
    {PAD_BUTTON_X, core_Key_X},         {PAD_BUTTON_Y, core_Key_Y},       {PAD_BUTTON_START, core_Key_Plus},
    {PAD_TRIGGER_L, core_Key_Minus},    {PAD_TRIGGER_Z, core_Key_Home},   {0, 0},
};

static gforce_t forces[CHANNELS];
static bool rumbling[core_PORTS];

static int32_t keys_of(uint32_t held, const Binding *bindings)
{
    int32_t keys = 0;
    for (; bindings->button; bindings++) {
        if (held & bindings->button) keys |= bindings->key;
    }
    return keys;
}

/* From -100 to 100. Some third-party sticks report no calibration. */
static int32_t axis_of(int position, int centre, int most)
{
    return most > centre ? (position - centre) * 100 / (most - centre) : 0;
}

static void read_buttons(int channel, const WPADData *data)
{
    int32_t device = core_Device_Remote;
    int32_t keys = keys_of(data->btns_h, REMOTE);
    const joystick_t *stick = NULL;
    /* The Nunchuk and the Classic Controller use the same bits for different buttons. */
    if (data->exp.type == WPAD_EXP_NUNCHUK) {
        device = core_Device_Nunchuk;
        keys |= keys_of(data->btns_h, NUNCHUK);
        stick = &data->exp.nunchuk.js;
    } else if (data->exp.type == WPAD_EXP_CLASSIC) {
        device = core_Device_Classic;
        /* It has no remote, and libogc 3 reports its sticks' clicks as the remote's 1 and 2. */
        if (data->exp.classic.type == WII_U_PRO) keys = 0;
        keys |= keys_of(data->btns_h, CLASSIC);
        stick = &data->exp.classic.ljs;
    }
    core_setButtons(channel, device, keys, stick ? axis_of(stick->pos.x, stick->center.x, stick->max.x) : 0,
                    stick ? axis_of(stick->pos.y, stick->center.y, stick->max.y) : 0);
}

static void read_remote(int channel)
{
    u32 expansion;
    const s32 status = WPAD_Probe(channel, &expansion);
    /* A remote is not ready for a moment while an expansion is plugged in. It has not gone. */
    if (status == WPAD_ERR_NOT_READY) return;
    if (status != WPAD_ERR_NONE) {
        core_setButtons(channel, core_Device_None, 0, 0, 0);
        return;
    }
    const WPADData *data = WPAD_Data(channel);
    read_buttons(channel, data);
    core_setPointer(channel, data->ir.valid ? core_columnAt((int32_t)data->ir.x - MARGIN) : -1,
                    data->ir.valid ? core_rowAt((int32_t)data->ir.y - MARGIN) : -1);
    const gforce_t *last = &forces[channel];
    const float change = fabsf(data->gforce.x - last->x) + fabsf(data->gforce.y - last->y) + fabsf(data->gforce.z - last->z);
    core_setMotion(channel, (int32_t)(fminf(change, 10) * 100));
    forces[channel] = data->gforce;
}

static void set_rumble(int port, bool on)
{
    if (rumbling[port] == on) return;
    rumbling[port] = on;
    if (port < CHANNELS) WPAD_Rumble(port, on);
    else PAD_ControlMotor(port - CHANNELS, on ? PAD_MOTOR_RUMBLE : PAD_MOTOR_STOP);
}

void input_start(void (*on_power)(int32_t port))
{
    PAD_Init();
    WPAD_Init();
    WPAD_SetDataFormat(WPAD_CHAN_ALL, WPAD_FMT_BTNS_ACC_IR);
    WPAD_SetVRes(WPAD_CHAN_ALL, rmode->fbWidth + MARGIN * 2, rmode->efbHeight + MARGIN * 2);
    WPAD_SetIdleTimeout(IDLE_SECONDS);
    WPAD_SetPowerButtonCallback(on_power);
}

void input_read(void)
{
    WPAD_ScanPads();
    const u32 connected = PAD_ScanPads();
    for (int channel = 0; channel < CHANNELS; channel++) {
        read_remote(channel);
        core_setButtons(CHANNELS + channel, connected & 1 << channel ? core_Device_GameCube : core_Device_None,
                        keys_of(PAD_ButtonsHeld(channel), GAMECUBE), PAD_StickX(channel), PAD_StickY(channel));
    }
    for (int port = 0; port < core_PORTS; port++) set_rumble(port, core_isRumbling(port));
}

void input_stop(void)
{
    for (int port = 0; port < core_PORTS; port++) set_rumble(port, false);
    save_remote_settings();
}
