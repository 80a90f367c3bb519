; Where things lie on a 464: the addresses that programs know by number.

; RAM. Each area starts where its best-known variable needs it to; variables.asm lays them out.
KL_RAM                  equ &B187       ; the time; the interrupt's stack lies below it
SCR_RAM                 equ &B1C8       ; the mode; the pixel masks are at &B1CF, and the colours at &B1D9
TXT_RAM                 equ &B20C       ; the cursor is at &B285, and the pen at &B28F
GRA_RAM                 equ &B328
KM_RAM                  equ &B34C       ; the put-back character is at &B4E0
SND_RAM                 equ &B550
MATHS_RAM               equ &B600
SND_ENVELOPES_RAM       equ &B61A
CAS_QUIET_RAM           equ &B800
CAS_RAM                 equ &B802       ; the header being written is at &B84C
CAS_SPEED_RAM           equ &B8D1
ED_RAM                  equ &B8D8
MATHS_SEED_RAM          equ &B8E4
MATHS_DEGREES_RAM       equ &B8F7
            assert KL_VARIABLES + KL_INTERRUPT_STACK_SIZE <= KL_RAM && kl_ram_end <= SCR_RAM,"RAM areas overlap"
            assert scr_ram_end <= TXT_RAM && txt_ram_end <= GRA_RAM && gra_ram_end <= KM_RAM,"RAM areas overlap"
            assert km_ram_end <= SND_RAM && snd_ram_end <= MATHS_RAM,"RAM areas overlap"
            assert maths_ram_end <= SND_ENVELOPES_RAM && cas_ram_end <= CAS_SPEED_RAM,"RAM areas overlap"
            assert ed_ram_end <= MATHS_SEED_RAM,"RAM areas overlap"
            assert km_put_back == &B4E0 && txt_row == &B285 && txt_pen == &B28F,"a variable has moved"
            assert scr_masks == &B1CF && txt_control_table == &B2C3 && cas_out == &B84C,"a variable has moved"

; Programs that took over the restart at &38 give it back, or chain to it, by this address.
KL_INTERRUPT_ADDRESS    equ &B939

; Loaders that have overwritten the jumpblock enter these two routines in the ROM.
MC_START_PROGRAM_ADDRESS equ &060B
JUMP_RESTORE_ADDRESS    equ &0888

; Listings tell the model by the low bytes of four addresses. SCR INITIALISE and MC CLEAR INKS: see page_zero.asm.
            kl_pin &0080,kl_reset_entry,kl_cold_start ; PEEK(6)
            kl_pin &00E8,real_sign_entry,real_sign ; PEEK(&BD71)
            kl_pin &0100,txt_output_entry,txt_output ; PEEK(&BB5B)
            kl_pin &010A,scr_initialise_entry,scr_initialise
            kl_pin &010D,mc_clear_inks_entry,mc_clear_inks
            kl_pin &0126,mc_sound_register_entry,mc_sound_register ; PEEK(&BD35)
