/* Where a device's volumes start. libdvm passes over logical partitions, and libfat sees only the first that it can read. */
#include <gccore.h>
#include <string.h>

#include "platform.h"

#define LARGEST_SECTOR 4096
#define TABLE 0x1BE
#define SIGNATURE 0x1FE
#define ENTRY_SIZE 16
#define ENTRY_TYPE 4
#define ENTRY_START 8
#define GUID_TYPE 0xEE
#define GUID_ENTRY_SIZE 128
#define GUID_ENTRY_START 32
/* These hold at least 16 entries. */
#define GUID_SECTORS 4

static uint8_t sector[LARGEST_SECTOR] ATTRIBUTE_ALIGN(32);

/* What lies past a small sector's end reads as zeros, so nothing here needs to know the sector's size. */
static bool read_sector(const DISC_INTERFACE *disc, sec_t number)
{
    memset(sector, 0, sizeof sector);
    return disc->readSectors(number, 1, sector);
}

static uint32_t little(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    while (count--) value = value << 8 | bytes[count];
    return value;
}

/* 0xAB hides a drive from a Wii U, which would offer to format it. */
static bool is_signed(void)
{
    return sector[SIGNATURE] == 0x55 && (sector[SIGNATURE + 1] == 0xAA || sector[SIGNATURE + 1] == 0xAB);
}

/* libfat goes by the name, and libdvm by the figures. NTFS and exFAT have no reserved sectors and no count of tables. */
static bool is_fat(void)
{
    const bool named = memcmp(sector + 0x36, "FAT", 3) == 0 || memcmp(sector + 0x52, "FAT", 3) == 0;
    const bool jumps = sector[0] == 0xEB || sector[0] == 0xE9 || sector[0] == 0xE8;
    const uint32_t size = little(sector + 0x0B, 2), reserved = little(sector + 0x0E, 2), tables = sector[0x10];
    return is_signed() && (named || (jumps && __builtin_popcount(size) == 1 && reserved > 0 && (tables == 1 || tables == 2)));
}

static void add(Partitions *found, sec_t start, int number)
{
    if (found->count < MOST_PARTITIONS) found->list[found->count++] = (Partition){start, number};
}

/* Each link of the chain has a partition, counted from the link, and the next link, counted from the first. */
static bool add_logical(const DISC_INTERFACE *disc, Partitions *found, sec_t first)
{
    sec_t link = first;
    for (int links = 0; links < MOST_PARTITIONS; links++) {
        if (!read_sector(disc, link)) return false;
        if (!is_signed()) break;
        const uint8_t *entry = sector + TABLE;
        if (entry[ENTRY_TYPE]) add(found, link + little(entry + ENTRY_START, 4), found->count + 1);
        link = first + little(entry + ENTRY_SIZE + ENTRY_START, 4);
        if (link == first) break;
    }
    return true;
}

static bool add_guid(const DISC_INTERFACE *disc, Partitions *found)
{
    if (!read_sector(disc, 1)) return false;
    if (memcmp(sector, "EFI PART", 8) != 0 || little(sector + 84, 4) != GUID_ENTRY_SIZE) return true;
    const sec_t table = little(sector + 72, 4);
    for (int i = 0; i < GUID_SECTORS; i++) {
        if (!read_sector(disc, table + i)) return false;
        for (const uint8_t *entry = sector; entry < sector + sizeof sector; entry += GUID_ENTRY_SIZE) {
            const sec_t start = little(entry + GUID_ENTRY_START, 4);
            /* The drivers count sectors in 32 bits. */
            if (start && !little(entry + GUID_ENTRY_START + 4, 4)) add(found, start, found->count + 1);
        }
    }
    return true;
}

bool partitions_read(const DISC_INTERFACE *disc, Partitions *found)
{
    found->count = 0;
    if (!disc->startup() || !disc->isInserted() || !read_sector(disc, 0) || !is_signed()) return false;
    if (is_fat()) {
        add(found, 0, 1);
        return true;
    }
    uint8_t table[4][ENTRY_SIZE];
    memcpy(table, sector + TABLE, sizeof table);
    for (int i = 0; i < 4; i++) {
        const uint8_t type = table[i][ENTRY_TYPE];
        const sec_t start = little(table[i] + ENTRY_START, 4);
        /* Anything else here is the code of a volume that fills the device, and is not FAT. */
        if (!type || !start || (table[i][0] & 0x7F)) continue;
        if (type == GUID_TYPE) {
            if (!add_guid(disc, found)) return false;
        } else if (type == 0x05 || type == 0x0F) {
            if (!add_logical(disc, found, start)) return false;
        } else {
            add(found, start, i + 1);
        }
    }
    return true;
}

bool partitions_is_foreign(const DISC_INTERFACE *disc, sec_t start)
{
    return read_sector(disc, start) && !is_fat();
}
