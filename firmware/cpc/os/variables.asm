; The operating system's RAM, area by area. The model's layout file places the areas, and holds the addresses that
; listings PEEK and POKE. A restart clears all of it, so 0 is each variable's resting value.

KL_VARIABLES            equ &B100
KL_VARIABLES_END        equ &B900
KL_INTERRUPT_STACK_SIZE equ 128

; Sound
            vars SND_RAM
snd_countdown:      ds 1            ; interrupts to pass before the next tick; below 0 if ticks are owed
snd_locks:          ds 1            ; not 0 while the channels are being changed
snd_mixer:          ds 1            ; a copy of the sound chip's register
snd_channels:       ds 3 * SND_CHANNEL_SIZE
snd_ram_end:
            endvars
            vars SND_ENVELOPES_RAM
snd_volume_envelopes: ds SND_ENVELOPES * SND_ENVELOPE_SIZE
snd_tone_envelopes: ds SND_ENVELOPES * SND_ENVELOPE_SIZE
            endvars

; The line editor
            vars ED_RAM
ed_start:           ds 2
ed_cursor:          ds 2
ed_overwriting:     ds 1
ed_copying:         ds 1
ed_copy_anchor:         ds   2
ed_ram_end:
            assert ed_copying == ed_overwriting + 1,"one store clears both"
            endvars

; Keys
            vars KM_RAM
km_normal_table:    ds KM_KEYS
km_shift_table:     ds KM_KEYS
km_control_table:   ds KM_KEYS
km_repeat_map:      ds KM_LINES
km_default_buffer:  ds KM_DEFAULT_BUFFER_SIZE
km_expansion_index: ds 1
km_expansion_token: ds 1            ; 0 if no expansion is being read
km_put_back:        ds 1            ; KM_NOTHING if empty
km_strings:         ds 2
km_strings_limit:   ds 2
km_repeat_key:      ds 1
km_repeat_countdown: ds 1
km_shift_lock:      ds 1
km_caps_lock:       ds 1
km_repeat_period:   ds 1
km_first_delay:     ds 1
km_keys_down:       ds KM_LINES     ; a bit a key: down in this scan or the one before
km_keys_before:     ds KM_LINES
km_keys_now:        ds KM_LINES
km_any_down:        ds 1
km_waiting:         ds 1
km_buffer:          ds KM_BUFFER_SIZE ; places in the three tables, oldest first
km_break_armed:     ds 1
km_break_block:     ds 7
kl_scratch:         ds KL_SCRATCH_SIZE ; a command's name, or a line or fill being drawn
km_ram_end:
            assert km_expansion_token == km_expansion_index + 1 && km_caps_lock == km_shift_lock + 1,"these are read or written as pairs"
            assert km_repeat_countdown == km_repeat_key + 1 && km_first_delay == km_repeat_period + 1,"these are read or written as pairs"
            assert km_buffer == km_waiting + 1,"the count indexes the buffer"
            assert km_repeat_map == km_normal_table + 3 * KM_KEYS,"one copy fills the tables and the map"
            endvars

; Graphics. The window is in pixels; inks are encoded.
            vars GRA_RAM
gra_origin_x:       ds 2
gra_origin_y:       ds 2
gra_x:              ds 2
gra_y:              ds 2
gra_left:           ds 2
gra_right:          ds 2
gra_top:                ds   2
gra_bottom:             ds   2
gra_pen:            ds 1
gra_paper:          ds 1
gra_first_point:    ds 1
gra_mask:           ds 1
gra_transparent:    ds 1
gra_ram_end:
            assert gra_right == gra_left + 2 && gra_bottom == gra_top + 2 && gra_paper == gra_pen + 1,"these are read or written as pairs"
            assert gra_y == gra_x + 2 && gra_origin_y == gra_origin_x + 2,"these are read or written as pairs"
            endvars

; Text. The selected stream's state lies at txt_row; positions are physical and inks encoded.
            vars TXT_RAM
txt_stream:         ds 1
txt_streams:        ds TXT_STREAM_COUNT * TXT_STREAM_SIZE
txt_row:            ds 1
txt_column:         ds 1
txt_partial:        ds 1            ; not 0 if the window is less than the screen
txt_top:            ds 1
txt_left:           ds 1
txt_bottom:         ds 1
txt_right:          ds 1
txt_rolls:          ds 1
txt_state:          ds 1            ; as TXT ASK STATE gives it
            if   BASIC_VERSION == 10
txt_enabled:            ds   1          ; &FF, or 0 while the VDU is disabled
            endif
txt_pen:                ds   1
txt_paper:              ds   1
txt_transparent:        ds   2
txt_graphic:            ds   1
TXT_STREAM_SIZE         equ $ - txt_row
txt_first_matrix:   ds 1
txt_has_matrices:   ds 1
txt_matrices:       ds 2
txt_scratch:        ds TXT_SCRATCH_SIZE ; a character's pixels; not kl_scratch, as events print while lines are drawn
txt_control_count:  ds 1
txt_control_buffer: ds 10
txt_control_table:  ds 32 * 3
txt_ram_end:
            assert txt_column == txt_row + 1 && txt_left == txt_top + 1 && txt_right == txt_bottom + 1,"these are read or written as pairs"
            assert txt_paper == txt_pen + 1 && txt_has_matrices == txt_first_matrix + 1,"these are read or written as pairs"
            endvars

; Screen
            vars SCR_RAM
scr_mode:               ds   1
scr_offset:             ds   2
scr_base:               ds   1
scr_flash_countdown:    ds   1
scr_showing_second:     ds   1
scr_inks_changed:       ds   1
scr_masks:              ds   8          ; for each pixel of a byte
scr_flash_times:        ds   2          ; second colour, first colour
scr_second_colours:     ds   SCR_COLOURS ; hardware numbers: the border, then inks 0-15
scr_first_colours:      ds   SCR_COLOURS
scr_flash_block:        ds   9
scr_write:              ds   SCR_WRITE_SIZE ; the routine of the write mode
            if   BASIC_VERSION == 11
mc_translations:        ds   1          ; the printer's: how many, from what, and to what
mc_translate_from:      ds   MC_MOST_TRANSLATIONS
mc_translate_to:        ds   MC_MOST_TRANSLATIONS
            endif
scr_ram_end:
            endvars

; Kernel. A list is the address of its first block, and ends at a link whose high byte is 0.
; All that an interrupt looks at before it knows that there is work is here, so that kl_restore_kernel can clear it.
            vars KL_RAM
kl_interrupt_stack:
kl_time:            ds 5            ; the fifth byte stops the carry
kl_frame_list:      ds 2
kl_fast_list:       ds 2
kl_ink_list:        ds 2            ; the screen pack's flyback block, alone
kl_ticker_list:     ds 2
kl_async_queue:     ds 2
kl_sync_queue:      ds 2
kl_sync_pending     equ $ - 1       ; not 0 while a synchronous event is queued
kl_priority:        ds 1
kl_depth:           ds 1            ; interrupts being served
kl_choked_end:
kl_scan_countdown:  ds 1
kl_rsx_list:        ds 2
kl_ram_banks:       ds 1
kl_selected_rom:    ds 1
kl_foreground_rom:  ds 1
kl_program:         ds 3            ; the foreground program's far address
kl_workspaces:      ds 2 * KL_ROMS
snd_active:             ds   1          ; channels that need a tick: those playing, or none while sound is held
snd_playing:            ds   1
kl_ram_end:
            assert hi(KL_RAM - 1) == hi(kl_ram_end),"the kernel steps through its variables by L alone"
            endvars
