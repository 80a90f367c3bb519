; The key manager's foreground side: translation, locks, expansion strings and the put-back character.

KM_FIRST_TOKEN      equ &80
KM_TOKENS           equ 32
KM_BREAK_MARK       equ &EF
KM_TOGGLE_CAPS      equ &FD         ; then &FE toggles shift lock
KM_NOTHING          equ &FF
KM_DEFAULT_BUFFER_SIZE equ 152
KM_DEFAULT_DELAYS   equ 30 << 8 | 2

; KM INITIALISE: default tables, locks and speeds, then as KM RESET.
; Corrupts: AF, BC, DE, HL
km_initialise:
            ld   hl,km_default_tables
            ld   de,km_normal_table
            ld   bc,3 * KM_KEYS + KM_LINES
            ldir
            ld   (km_shift_lock),bc
            ld   hl,KM_DEFAULT_DELAYS
            call km_set_delay

; KM RESET: default indirections and expansions, no break and no waiting input.
; Corrupts: AF, BC, DE, HL
km_reset:   di
            ld   de,KM_TEST_BREAK
            ld   c,3
            call kl_restore_indirections
            if   BASIC_VERSION == 11
            ld   de,KM_SCAN_KEYS
            ld   c,3
            call kl_restore_indirections
            endif
            call km_disarm_break
            ld   de,km_default_buffer
            ld   hl,KM_DEFAULT_BUFFER_SIZE
            call km_exp_buffer

; KM FLUSH: discard all waiting input.
; Corrupts: AF
km_flush:   xor  a
            ld   (km_waiting),a
            ld   (km_expansion_token),a
            ld   a,KM_NOTHING

; KM CHAR RETURN: put a character back, to be read next.
; In:       A
; Corrupts: nothing
km_char_return:
            ld   (km_put_back),a
            ret

; KM WAIT CHAR and KM WAIT KEY: as KM READ CHAR and KM READ KEY, once there is something to read. Each loops to its own
; first instruction, which is how the emulator knows that the machine waits.
; Corrupts: AF
km_wait_char:
            call km_read_char
            jr   nc,km_wait_char
            ret
km_wait_key:
            call km_read_key
            jr   nc,km_wait_key
            ret

; KM READ CHAR: take the put-back character, the next of an expansion, or a key.
; Out:      cy, A = character; nc if there is none
; Corrupts: AF
km_read_char:
            push hl
            ld   hl,km_put_back
            ld   a,(hl)
            cp   KM_NOTHING
            jr   z,.expansion
            ld   (hl),KM_NOTHING
.done:      pop  hl
            ret
.token:     ld   h,a
            ld   l,0
            ld   (km_expansion_index),hl
.expansion: ld   hl,(km_expansion_index)
            ld   a,h
            or   a
            jr   z,.key
            push de
            call km_get_expand
            pop  de
            inc  l
            jr   c,.advance
            ld   h,0
.advance:   ld   (km_expansion_index),hl
            jr   c,.done
.key:       call km_read_key
            jr   nc,.done
            cp   KM_FIRST_TOKEN
            jr   c,.done
            cp   KM_FIRST_TOKEN + KM_TOKENS
            jr   c,.token
            scf
            jr   .done

; KM READ KEY: take a key from the buffer and translate it. Tokens are not expanded.
; Out:      cy, A = its code; nc if there is none
; Corrupts: AF
km_read_key:
            push hl
.next:      call km_take_place
            jr   nc,.done
            cp   KM_BREAK_PLACE
            jr   z,.break
            cp   KM_KEYS
            jr   nc,.translate
            ld   hl,(km_shift_lock)
            inc  l
            dec  l
            jr   z,.translate
            add  a,KM_KEYS
.translate: call km_get_translate
            ld   hl,km_caps_lock
            cp   KM_TOGGLE_CAPS
            jr   z,.toggle
            jr   c,.code
            inc  a                  ; KM_NOTHING
            jr   z,.next
            dec  hl
.toggle:    ld   a,(hl)
            sub  1
            sbc  a,a
            ld   (hl),a
            jr   .next
.break:     ld   a,KM_BREAK_MARK
            jr   .found
.code:      inc  (hl)
            dec  (hl)
            jr   z,.found
            cp   'a'
            jr   c,.found
            cp   'z' + 1
            jr   nc,.found
            sub  'a' - 'A'
.found:     scf
.done:      pop  hl
            ret

; KM GET STATE, KM SET LOCKS.
; Out or In: L = shift lock, H = caps lock
; Corrupts: nothing
km_get_state:
            ld   hl,(km_shift_lock)
            ret
            if   BASIC_VERSION == 11
km_set_locks:
            ld   (km_shift_lock),hl
            ret
            endif

; KM GET CONTROL, KM GET SHIFT, KM GET TRANSLATE.
; In:       A = key
; Out:      A = its code, HL -> it
; Corrupts: F
km_get_control:
            add  a,KM_KEYS
km_get_shift:
            add  a,KM_KEYS
km_get_translate:
            ld   hl,km_normal_table
            call kl_add_a_to_hl
            ld   a,(hl)
            ret

; KM SET CONTROL, KM SET SHIFT, KM SET TRANSLATE.
; In:       A = key, B = code
; Corrupts: AF, HL
km_set_control:
            ld   hl,km_control_table
            jr   km_set_translate.store
km_set_shift:
            ld   hl,km_shift_table
            jr   km_set_translate.store
km_set_translate:
            ld   hl,km_normal_table
.store:     cp   KM_KEYS
            ret  nc
            call kl_add_a_to_hl
            ld   (hl),b
            ret

; KM EXP BUFFER: move the expansion strings, and make them the defaults. Each is a length, then its text.
; In:       DE = buffer, HL = its size
; Out:      cy; nc if it is too small
; Corrupts: AF, BC, DE, HL
km_exp_buffer:
            push hl
            ld   bc,-(km_default_strings.end - km_default_strings + KM_EMPTY_STRINGS)
            add  hl,bc
            pop  hl
            ret  nc
            add  hl,de
            ld   (km_strings_limit),hl
            ld   (km_strings),de
            ld   hl,km_default_strings
            ld   bc,km_default_strings.end - km_default_strings
            ldir
            ex   de,hl
            ld   b,KM_EMPTY_STRINGS
            call kl_zero_bytes
            xor  a
            ld   (km_expansion_token),a
            scf
            ret

; KM GET EXPAND: read a character of an expansion string.
; In:       A = token, L = index
; Out:      cy, A = character; nc if there is none
; Corrupts: AF, E
km_get_expand:
            push hl
            ld   e,l
            call km_find_string
            jr   nc,.done
            ld   a,e
            cp   (hl)
            jr   nc,.done
            inc  hl
            call kl_add_a_to_hl
            ld   a,(hl)
            scf
.done:      pop  hl
            ret

; KM SET EXPAND: set an expansion string.
; In:       B = token, C = length, HL = text, in any RAM
; Out:      cy; nc if it is no token or there is no room
; Corrupts: AF, BC, DE, HL
km_set_expand:
            push hl
            ld   a,b
            call km_find_string
            jr   nc,.refused
            ld   b,0
            push hl
            push bc
            ld   e,(hl)
            ld   d,b
            add  hl,de
            push hl                 ; the later strings move, with this one's last byte so that the count is never 0
            ld   a,c
            sub  e
            ld   c,a
            sbc  a,a
            ld   b,a                ; BC = by how much
            ld   a,KM_TOKENS
            call km_skip_strings
            push hl
            add  hl,bc
            ex   de,hl              ; DE = their new end
            ld   hl,(km_strings_limit)
            or   a
            sbc  hl,de
            pop  hl
            ld   a,b
            pop  bc
            jr   c,.no_room
            push hl
            sbc  hl,bc
            push bc
            ld   b,h
            ld   c,l
            or   a
            jr   nz,.shrink
            pop  hl
            pop  hl
            dec  hl
            dec  de
            lddr
            jr   .store
.shrink:    ex   de,hl
            sbc  hl,bc
            ex   de,hl
            pop  hl
            pop  af
            ldir
.store:     pop  bc
            pop  de
            pop  hl
            ld   a,c
            ld   (de),a
            inc  de
            or   a
            call nz,kl_ldir
            scf
            ret
.no_room:   pop  hl
            pop  hl
.refused:   pop  hl
            or   a
            ret

; km_find_string: find a token's expansion.
; In:       A = token
; Out:      cy, HL -> its string; nc if it is no token
; Corrupts: AF, HL
km_find_string:
            sub  KM_FIRST_TOKEN
            cp   KM_TOKENS
            ret  nc

; km_skip_strings: walk the expansion strings from the first.
; In:       A = how many strings to pass
; Out:      cy, HL = just past them
; Corrupts: AF
km_skip_strings:
            ld   hl,(km_strings)
.next:      sub  1
            ret  c
            push af
            ld   a,(hl)
            inc  hl
            call kl_add_a_to_hl
            pop  af
            jr   .next

            fit
km_default_strings:
            db   1,"0",1,"1",1,"2",1,"3",1,"4",1,"5",1,"6",1,"7",1,"8",1,"9"
            db   1,".",1,13,5,"RUN",&22,13
.end:
            endfit
KM_EMPTY_STRINGS    equ KM_TOKENS - 13
