; Where things lie on a 6128: the addresses that programs know by number.

; RAM. Each area starts where its best-known variable needs it to; variables.asm lays them out.
MATHS_RAM               equ &B100
MATHS_DEGREES_RAM       equ &B113
MATHS_SEED_RAM          equ &B114
CAS_QUIET_RAM           equ &B11A
CAS_RAM                 equ &B11B
CAS_SPEED_RAM           equ &B1EC
SND_RAM                 equ &B1EE
SND_ENVELOPES_RAM       equ &B2A6
ED_RAM                  equ &B486
KM_RAM                  equ &B496       ; the put-back character is at &B62A
GRA_RAM                 equ &B693
TXT_RAM                 equ &B6B5       ; the cursor is at &B726, and the pen at &B72F
SCR_RAM                 equ &B7C3       ; the mode; the colours are at &B7D4
KL_RAM                  equ &B8B4       ; the time; the interrupt's stack lies below it
            assert maths_ram_end <= MATHS_DEGREES_RAM && cas_ram_end <= CAS_SPEED_RAM,"RAM areas overlap"
            assert snd_ram_end <= SND_ENVELOPES_RAM && ed_ram_end <= KM_RAM,"RAM areas overlap"
            assert km_ram_end <= GRA_RAM && gra_ram_end <= TXT_RAM && txt_ram_end <= SCR_RAM,"RAM areas overlap"
            assert scr_ram_end + KL_INTERRUPT_STACK_SIZE <= KL_RAM && kl_ram_end <= KL_VARIABLES_END,"RAM areas overlap"
            assert km_put_back == &B62A && txt_row == &B726 && txt_pen == &B72F,"a variable has moved"
            assert scr_second_colours == &B7D4 && txt_first_matrix == &B734,"a variable has moved"

; Programs that took over the restart at &38 give it back, or chain to it, by this address.
KL_INTERRUPT_ADDRESS    equ &B941

; Loaders that have overwritten the jumpblock enter these two routines in the ROM.
MC_START_PROGRAM_ADDRESS equ &061C
JUMP_RESTORE_ADDRESS    equ &08BD

; Listings tell the model by the low bytes of four addresses. SCR INITIALISE and MC CLEAR INKS: see page_zero.asm.
            kl_pin &0091,kl_reset_entry,kl_cold_start ; PEEK(6)
            kl_pin &00FE,txt_output_entry,txt_output ; PEEK(&BB5B)
            kl_pin &010A,scr_initialise_entry,scr_initialise
            kl_pin &010D,mc_clear_inks_entry,mc_clear_inks
            kl_pin &0114,real_fix_entry,real_fix ; PEEK(&BD71)
            kl_pin &0163,mc_sound_register_entry,mc_sound_register ; PEEK(&BD35)
