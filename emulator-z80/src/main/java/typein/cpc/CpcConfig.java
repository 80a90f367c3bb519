package typein.cpc;

import java.util.Map;

/**
 * What is soldered in or plugged into the ROM sockets.
 *
 * @param crtcType 0, 1 or 2
 * @param systemRom 32 KB: the lower ROM, then the upper ROM that answers for every empty slot
 * @param upperRoms up to 16 KB each, by slot from 0 to 255
 */
public record CpcConfig(Model model, int crtcType, byte[] systemRom, Map<Integer, byte[]> upperRoms) {
    public static final int DISC_ROM_SLOT = 7;

    public CpcConfig {
        if (crtcType < 0 || crtcType >= Crtc.TYPES) {
            throw new IllegalArgumentException("no CRTC type " + crtcType);
        }
        if (systemRom.length != 2 * Memory.BLOCK_BYTES) {
            throw new IllegalArgumentException("a system ROM of " + systemRom.length + " bytes");
        }
        upperRoms.forEach((slot, rom) -> {
            if (slot < 0 || slot >= Memory.ROM_SLOTS || rom.length > Memory.BLOCK_BYTES) {
                throw new IllegalArgumentException("a ROM of " + rom.length + " bytes in slot " + slot);
            }
        });
        upperRoms = Map.copyOf(upperRoms);
    }
}
