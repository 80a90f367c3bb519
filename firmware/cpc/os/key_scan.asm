; The key manager's interrupt side: the matrix, repeats, the key buffer and breaks.
; The buffer holds places in the translation tables, so a key is translated, and the locks applied, when it is read.

KM_LINES            equ 10
KM_KEYS             equ KM_LINES * 8
KM_BUFFER_SIZE      equ 20
KM_MODIFIER_LINE    equ 2
KM_JOYSTICK_0_LINE  equ 9
KM_JOYSTICK_1_LINE  equ 6
KM_SHIFT_BIT        equ 5
KM_CONTROL_BIT      equ 7
KM_MODIFIERS        equ 1 << KM_SHIFT_BIT | 1 << KM_CONTROL_BIT
KM_SHIFT_KEY        equ KM_MODIFIER_LINE * 8 + KM_SHIFT_BIT
KM_CONTROL_KEY      equ KM_MODIFIER_LINE * 8 + KM_CONTROL_BIT
KM_ESC_KEY          equ 66
KM_BREAK_PLACE      equ &FF         ; in the buffer, where a break happened

; KM SCAN KEYS: read the matrix, and buffer the keys that have gone down. A key is up once two scans agree.
; In:       interrupts off
; Corrupts: AF, BC, DE, HL
; Time:     about 370 us when no key is down
km_scan_keys:
            ld   bc,IO_PPI_A << 8 | PSG_KEYBOARD
            out  (c),c
            ld   b,IO_PPI_C
            in   a,(c)
            and  PPI_C_TAPE_BITS
            ld   e,a
            or   PSG_SELECT
            out  (c),a
            out  (c),e
            ld   bc,IO_PPI_CONTROL << 8 | PPI_A_INPUT
            out  (c),c
            push de
            ld   a,e
            or   PSG_READ
            ld   e,a
            ld   a,(km_any_down)
            ld   d,a
            ld   hl,km_keys_now
            ld   c,KM_LINES
            call km_read_lines
            ld   a,e                ; SHIFT and CONTROL again, last: a chord that goes down during the scan keeps them
            sub  KM_LINES - KM_MODIFIER_LINE
            ld   e,a
            ld   hl,km_keys_now + KM_MODIFIER_LINE
            inc  c
            call km_read_lines
            ld   bc,IO_PPI_CONTROL << 8 | PPI_A_OUTPUT
            out  (c),c
            dec  b
            pop  hl
            out  (c),l
            ld   a,d
            or   a
            ret  z
            call km_repeat
            push ix
            ld   ix,km_keys_down
            ld   bc,KM_LINES << 8   ; C = the line's first key
            ld   d,c
.line:      ld   a,(ix + km_keys_now - km_keys_down)
            ld   e,a
            or   (ix + km_keys_before - km_keys_down)
            ld   (ix + km_keys_before - km_keys_down),e
            ld   e,a
            or   d
            ld   d,a
            ld   a,(ix + 0)
            ld   (ix + 0),e
            cpl
            and  e
            call nz,km_press_line
            ld   a,c
            add  a,8
            ld   c,a
            inc  ix
            djnz .line
            pop  ix
            ld   a,d
            ld   (km_any_down),a
            ret

; km_read_lines: read lines of the matrix, with a 1 for a key that is down.
; In:       E = port C's byte for the first line, C = count, HL = where to put them
; Out:      D = D OR them; E, HL moved on; C = 0
; Corrupts: AF, B
km_read_lines:
            ld   b,IO_PPI_C
            out  (c),e
            ld   b,IO_PPI_A
            in   a,(c)
            cpl
            ld   (hl),a
            or   d
            ld   d,a
            inc  hl
            inc  e
            dec  c
            jr   nz,km_read_lines
            ret

; km_press_line: km_press for each of some keys.
; In:       A = a line's newly pressed keys, C = the number of its first key
; Corrupts: AF, HL
km_press_line:
            push bc
            push de
.key:       srl  a
            push af
            push bc
            call c,km_press
            pop  bc
            inc  c
            pop  af
            jr   nz,.key
            pop  de
            pop  bc
            ret

; km_press: buffer a key, make it the one that repeats, and see if it is a break.
; In:       C = a key that has just gone down
; Corrupts: AF, BC, DE, HL
km_press:   ld   a,c
            cp   KM_SHIFT_KEY
            ret  z
            cp   KM_CONTROL_KEY
            ret  z
            ld   a,(km_first_delay)
            ld   b,a
            ld   (km_repeat_key),bc
            call km_buffer_key
            ld   a,c
            cp   KM_ESC_KEY
            ret  nz
            ld   a,(km_keys_now + KM_MODIFIER_LINE)
            and  KM_MODIFIERS
            ld   c,a
            jp   KM_TEST_BREAK

; km_repeat: repeat the key pressed last, if it is still down and due. Repeats wait for an empty buffer, so none pile up.
; Corrupts: AF, BC, DE, HL
km_repeat:  ld   a,(km_repeat_key)
            ld   c,a
            ld   hl,km_keys_before
            call km_key_bit
            and  (hl)
            ld   de,km_keys_now - km_keys_before
            add  hl,de
            and  (hl)
            ret  z
            ld   hl,km_repeat_countdown
            dec  (hl)
            ret  nz
            inc  (hl)
            ld   a,(km_waiting)
            or   a
            ret  nz
            ld   a,(km_repeat_period)
            ld   (hl),a
            ld   a,c
            call km_get_repeat
            ret  z

; km_buffer_key: buffer key C with the modifiers that are down.
; Corrupts: AF, HL
km_buffer_key:
            ld   hl,km_keys_now + KM_MODIFIER_LINE
            ld   a,km_control_table - km_normal_table
            bit  KM_CONTROL_BIT,(hl)
            jr   nz,.chosen
            ld   a,km_shift_table - km_normal_table
            bit  KM_SHIFT_BIT,(hl)
            jr   nz,.chosen
            xor  a
.chosen:    add  a,c

; km_buffer_place: add A to the buffer, if there is room.
; In:       interrupts off
; Corrupts: AF, HL
km_buffer_place:
            push af
            ld   hl,km_waiting
            ld   a,(hl)
            cp   KM_BUFFER_SIZE
            jr   nc,.full
            inc  (hl)
            inc  hl
            call kl_add_a_to_hl
            pop  af
            ld   (hl),a
            ret
.full:      pop  af
            ret

; km_take_place: take the oldest entry from the buffer.
; Out:      cy, A = the entry; nc if it is empty
; Corrupts: AF, HL
km_take_place:
            ld   hl,km_waiting
            ld   a,(hl)
            or   a
            ret  z
            push bc
            push de
            di
            ld   c,(hl)
            ld   b,0
            dec  (hl)
            inc  hl
            ld   a,(hl)
            ld   d,h
            ld   e,l
            inc  hl
            ldir
            ei
            pop  de
            pop  bc
            scf
            ret

; KM TEST BREAK: ESC has gone down. Reset the machine if both modifiers are down, else break.
; In:       C = the modifiers; interrupts off
; Corrupts: AF, HL
km_test_break:
            ld   a,(km_keys_now + KM_ESC_KEY / 8)
            and  1 << KM_ESC_KEY % 8
            ret  z
            ld   a,c
            cpl
            and  KM_MODIFIERS
            jp   z,RESET_ENTRY

; km_break: as KM BREAK EVENT, with interrupts off.
; Corrupts: AF, HL
km_break:   ld   hl,km_break_armed
            srl  (hl)
            ret  nc
            push bc
            push de
            ld   hl,km_break_block
            call kl_kick
            pop  de
            pop  bc
            ld   a,KM_BREAK_PLACE
            jr   km_buffer_place

; KM BREAK EVENT: if breaks are armed, kick the event, mark the place in the buffer and disarm.
; Corrupts: AF, HL
km_break_event:
            di
            call km_break
            ei
            ret

; KM ARM BREAK: make ESC kick an express synchronous event.
; In:       DE = its routine, C = ROM byte
; Corrupts: AF, B, HL
km_arm_break:
            call km_disarm_break
            ld   hl,km_break_block
            ld   b,KL_EXPRESS
            call kl_init_event
            ld   a,1
            ld   (km_break_armed),a
            ret

; KM DISARM BREAK: make ESC an ordinary key, and forget a break that is still queued.
; Corrupts: AF, HL
km_disarm_break:
            xor  a
            ld   (km_break_armed),a
            push de
            ld   hl,km_break_block
            call kl_del_synchronous
            pop  de
            ret

; KM TEST KEY: is a key down?
; In:       A = key
; Out:      nz if so; nc; C = the modifiers
; Corrupts: AF, HL
km_test_key:
            ld   hl,km_keys_down
            call km_key_bit
            push af
            ld   a,(km_keys_down + KM_MODIFIER_LINE)
            and  KM_MODIFIERS
            ld   c,a
            pop  af
            and  (hl)
            ret

; KM GET JOYSTICK.
; Out:      A = H = joystick 0, L = joystick 1
; Corrupts: F
km_get_joystick:
            ld   hl,(km_keys_down + KM_JOYSTICK_0_LINE - 1)
            ld   a,(km_keys_down + KM_JOYSTICK_1_LINE)
            ld   l,a
            res  7,l                ; the last key of each line is no part of a joystick
            res  7,h
            ld   a,h
            ret

; KM GET REPEAT: does a key repeat?
; In:       A = key
; Out:      nz if so; nc
; Corrupts: AF, HL
km_get_repeat:
            ld   hl,km_repeat_map
            call km_key_bit
            and  (hl)
            ret

; KM SET REPEAT.
; In:       A = key, B = &FF if it is to repeat, or 0
; Corrupts: AF, C, HL
km_set_repeat:
            cp   KM_KEYS
            ret  nc
            ld   hl,km_repeat_map
            call km_key_bit
            ld   c,a
            ld   a,b
            xor  (hl)
            and  c
            xor  (hl)
            ld   (hl),a
            ret

; KM SET DELAY, KM GET DELAY.
; In or Out: H = scans before the first repeat, L = scans between repeats
; Corrupts: nothing
km_set_delay:
            ld   (km_repeat_period),hl
            ret
km_get_delay:
            ld   hl,(km_repeat_period)
            ret

; km_key_bit: find a key in a map.
; In:       A = key, HL = a map with a bit for each
; Out:      HL -> its byte, A = its bit
; Corrupts: F
km_key_bit: push bc
            ld   c,a
            and  7
            ld   b,a
            xor  c
            rrca
            rrca
            rrca
            call kl_add_a_to_hl
            inc  b
            ld   a,&80
.shift:     rlca
            djnz .shift
            pop  bc
            ret
