; Cassette records, bit by bit, and the motor.
;
; A bit is a low and a high pulse of equal length, twice as long for a 1 as for a 0. A record is a leader of 2048 ones,
; a zero, a sync byte, segments of 256 bytes with a CRC each, and 32 ones. While one is being moved interrupts are off,
; IX = data, IY = bytes left, HL = CRC, E = bytes left in the segment and D = the byte in hand.

CAS_MOTOR       equ &10             ; in port C
CAS_LEVEL_LOW   equ 5*2             ; control words that clear and set bit 5 of port C
CAS_LEVEL_HIGH  equ 5*2+1
CAS_GOOD_CRC    equ &1D0F           ; what is left once an inverted CRC has gone through the sum too

; Errors
CAS_ESCAPED     equ 0
CAS_NO_SIGNAL   equ 1
CAS_BAD_CRC     equ 2
CAS_DIFFERS     equ 3

; The time taken between two bits, in units of 4 us, which the next low pulse makes up for
CAS_BIT_WORK    equ 13
CAS_LEADER_WORK equ CAS_BIT_WORK+8
CAS_BYTE_WORK   equ CAS_BIT_WORK+23
; The same before a byte that is read, in rounds of 12 us
CAS_SYNC_ROUNDS equ 2
CAS_BYTE_ROUNDS equ 7

; CAS STOP MOTOR.
; Out:      as cas_set_motor
; Corrupts: F
cas_stop_motor:
            xor  a
            jr   cas_set_motor

; cas_motor_on: start the motor. Reading need not wait for it, since a leader is only believed once it is steady.
; Out:      as cas_set_motor
; Corrupts: F
cas_motor_on:
            ld   a,CAS_MOTOR
            ; falls through

; cas_set_motor: switch the motor, with no wait.
; In:       A = CAS_MOTOR or 0
; Out:      cy, A = the old state, z if that was off
; Corrupts: F
cas_set_motor:
            push bc
            and  CAS_MOTOR
            ld   c,a
            ld   b,IO_PPI_C
            di
            in   a,(c)
            out  (c),c
            ei
            pop  bc
            and  CAS_MOTOR
            scf
            ret

; CAS RESTORE MOTOR, CAS START MOTOR. A motor that was off gets two seconds to reach its speed.
; In:       for the first, A = a state that one of these gave
; Out:      A = the old state; cy, or nc on ESC
; Corrupts: F
cas_restore_motor:
            and  CAS_MOTOR
            jr   z,cas_set_motor
cas_start_motor:
            call cas_motor_on
            ret  nz
            push bc
            push hl
            ld   b,120              ; two seconds
.wait:      call cas_pause
            ld   a,KM_ESC_KEY
            call km_test_key
            jr   nz,.out
            djnz .wait
            scf
.out:       pop  hl
            pop  bc
            ld   a,0
            ret

; cas_let_frame_pass: give the interrupt time to send an ink that has just been set, as Chicago's 30 expects.
; Corrupts: nothing
cas_let_frame_pass:
            push af
            push hl
            call cas_pause
            call cas_pause
            pop  hl
            pop  af
            ret

            fit
; cas_pause: wait for 16 ms, the silence between two records.
; Corrupts: AF, HL
cas_pause:  ld   hl,2286
.spin:      dec  hl
            ld   a,h
            or   l
            jr   nz,.spin
            ret
            endfit

; CAS WRITE: write a record.
; In:       HL = data, DE = length, A = sync byte
; Out:      cy; or nc and A = error
; Corrupts: AF, BC, DE, HL
cas_write:  push af
            call cas_start_motor
            ld   bc,cas_put_record
            jr   c,cas_record
            call cas_set_motor
            pop  af
            xor  a
            ret

; CAS CHECK: as CAS READ, but it compares the record with RAM.
; Corrupts: AF, BC, DE, HL
cas_check:  ld   bc,cas_check_record
            jr   cas_read.listen

; CAS READ: read a record.
; In:       HL = where, DE = length, A = sync byte
; Out:      cy; or nc and A = error
; Corrupts: AF, BC, DE, HL
cas_read:   ld   bc,cas_get_record
.listen:    push af
            call cas_motor_on
            call z,cas_let_frame_pass

; cas_record: run a record routine with the sound and interrupts off, and the ESC key's line selected.
; In:       BC = the routine, HL = data, DE = length, A = the motor's old state; the sync byte on the stack
; Out:      cy; or nc and A = error
; Corrupts: AF, BC, DE, HL
cas_record: ex   (sp),hl            ; H = sync byte
            ex   (sp),ix
            push iy
            push af
            ld   (cas_stack),sp
            push de
            pop  iy
            ld   de,.done
            push de
            push bc
            push hl
            push ix
            call snd_reset
            pop  ix
            di
            ld   hl,.listen
.set_up:    ld   b,(hl)
            inc  hl
            ld   c,(hl)
            inc  hl
            out  (c),c
            bit  6,(hl)
            jr   nz,.set_up
            pop  af
            ret
.listen:    db   IO_PPI_A,PSG_KEYBOARD ; the sound chip's I/O register
            db   IO_PPI_C,PSG_SELECT|CAS_MOTOR
            db   IO_PPI_C,CAS_MOTOR
            db   IO_PPI_CONTROL,PPI_A_INPUT
            db   IO_PPI_C,PSG_READ|CAS_MOTOR|KM_ESC_KEY/8
            db   0
.done:      xor  a
            scf
            jr   cas_leave

; cas_test_escape: end the record if ESC is down.
; Corrupts: AF
cas_test_escape:
            ld   a,IO_PPI_A
            in   a,(0)
            and  1 << KM_ESC_KEY%8
            ret  nz
            assert CAS_ESCAPED == 0,"A is no longer the error"
            ; falls through

; cas_fail: end the record from any depth.
; In:       A = error
cas_fail:   or   a
cas_leave:  ld   sp,(cas_stack)
            pop  de
            ld   bc,IO_PPI_CONTROL<<8|PPI_A_OUTPUT
            out  (c),c
            ld   b,IO_PPI_C
            out  (c),d
            pop  iy
            pop  ix
            ei
            ret

            fit
; cas_fetch: read the data, which may lie under a ROM, without letting interrupts in.
; Out:      A = the RAM at (IX)
; Corrupts: nothing
cas_fetch:  push ix
            exx
            pop  hl
            call kl_read_ram
            exx
            ret
            endfit

            fit
; cas_next: step to the next byte.
; Out:      z if there is none
; Corrupts: AF
cas_next:   inc  ix
            dec  iy
            ld   a,iyh
            or   iyl
            ret
            endfit

            fit
; cas_crc: add a bit to the CRC in HL (polynomial &1021).
; In:       the bit in bit 7 of A
; Corrupts: AF
cas_crc:    xor  h
            add  hl,hl
            ret  p
            ld   a,h
            xor  &10
            ld   h,a
            ld   a,l
            xor  &21
            ld   l,a
            ret
            endfit

; cas_put_record: write a leader, the sync byte, the segments and the trailer.
; In:       A = sync byte
cas_put_record:
            push af
            call cas_pause
            ld   e,0
            call cas_put_ones
            ld   d,&80              ; a single bit, the carry
            or   a
            call cas_put_byte.bit
            pop  af
            call cas_put_quickly
.segment:   ld   hl,&FFFF
.byte:      call cas_fetch
            ld   b,CAS_BYTE_WORK
            call cas_put_byte
            call cas_next
            jr   z,.padded
            dec  e
            jr   nz,.byte
            call cas_put_crc
            jr   .segment
.pad:       xor  a
            call cas_put_quickly
.padded:    dec  e
            jr   nz,.pad
            call cas_put_crc
            ld   e,4
            ; falls through

; cas_put_ones: write a leader or a trailer.
; In:       E = bytes of them
; Out:      E = 0
; Corrupts: AF, BC, D, HL
cas_put_ones:
            ld   a,&FF
            call cas_put_quickly
            dec  e
            jr   nz,cas_put_ones
            ret

; cas_put_crc: write the CRC in HL, inverted. cas_put_quickly: write the byte in A, which took no time to fetch.
; Corrupts: AF, BC, D, HL
cas_put_crc:
            push hl
            ld   a,h
            cpl
            call cas_put_quickly
            pop  hl
            ld   a,l
            cpl
cas_put_quickly:
            ld   b,CAS_LEADER_WORK
            ; falls through

; cas_put_byte: write eight bits, the highest first.
; In:       A = byte, B = time spent since the last
; Out:      HL = CRC
; Corrupts: AF, BC, D
cas_put_byte:
            scf                     ; marks the end of the bits
            adc  a,a
            ld   d,a
.bit:       sbc  a,a
            ld   c,a
            call cas_crc
            ld   a,(cas_speed)
            and  c
            ld   c,a
            ld   a,(cas_speed)
            add  a,c
            ld   c,a
            sub  b
            jr   nc,.in_time
            xor  a
.in_time:   inc  a
.low:       dec  a
            jr   nz,.low
            ld   a,CAS_LEVEL_HIGH
            ld   b,IO_PPI_CONTROL
            out  (c),a
            ld   a,c
            sub  2
.high:      dec  a
            jr   nz,.high
            ld   a,CAS_LEVEL_LOW
            out  (c),a
            ld   b,CAS_BIT_WORK
            sla  d
            jr   nz,.bit
            jump cas_test_escape

; cas_get_record, cas_check_record:
; In:       A = sync byte. Bit 7 of C follows the level on the tape, and bit 0 is set when checking.
cas_check_record:
            ld   c,1
            jr   cas_get_record.start
cas_get_record:
            ld   c,0
.start:     push af
.search:    call cas_find_leader
            ld   b,CAS_SYNC_ROUNDS
            call cas_try_byte
            jr   nc,.search
            pop  af
            push af
            cp   d
            jr   nz,.search
.segment:   ld   hl,&FFFF
.byte:      call cas_get_byte
            bit  0,c
            jr   nz,.check
            ld   (ix+0),d
.next:      call cas_next
            jr   z,.padded
            dec  e
            jr   nz,.byte
            call cas_get_crc
            jr   .segment
.check:     call cas_fetch
            cp   d
            jr   z,.next
            ld   a,CAS_DIFFERS
.fail:      jump cas_fail
.pad:       call cas_get_byte
.padded:    dec  e
            jr   nz,.pad
            pop  af
            ; falls through

; cas_get_crc: read a segment's CRC, and fail if it is wrong.
; Corrupts: AF, B, D, HL
cas_get_crc:
            call cas_get_byte
            call cas_get_byte
            ld   a,l
            sub  lo(CAS_GOOD_CRC)
            ld   l,a
            ld   a,h
            sub  hi(CAS_GOOD_CRC)
            or   l
            ret  z
            ld   a,CAS_BAD_CRC
            jr   cas_get_record.fail

; cas_get_byte: as cas_try_byte, but the record fails if the signal stops or ESC is down.
; Corrupts: AF, B
cas_get_byte:
            ld   b,CAS_BYTE_ROUNDS
            call cas_try_byte
            jump c,cas_test_escape
            ld   a,CAS_NO_SIGNAL
            jr   cas_get_record.fail

; cas_try_byte: read eight bits, the highest first. It times each as cas_cycle does, but with little work between two.
; In:       B = rounds since the last edge
; Out:      cy, D = byte, HL = CRC; nc if the signal stops
; Corrupts: AF, B
cas_try_byte:
            ld   d,1                ; marks the end of the bits
            or   a
.first:     inc  b
            ret  z
            ld   a,IO_PPI_B
            in   a,(0)
            xor  c
            jp   p,.first
.second:    inc  b
            ret  z
            ld   a,IO_PPI_B
            in   a,(0)
            xor  c
            jp   m,.second
            ld   a,(cas_longest_zero)
            cp   b
            ld   b,0
            rl   d
            jr   nc,.first
            ld   a,d
            ; falls through

; cas_crc_byte: add a byte to the CRC in HL. With x the byte that leaves it, and then x xor x/16, the polynomial &1021
; adds x at bits 12, 5 and 0.
; In:       A = byte
; Out:      cy
; Corrupts: AF, B
cas_crc_byte:
            xor  h
            ld   h,a
            rrca
            rrca
            rrca
            rrca
            and  &0F
            xor  h
            ld   b,a                ; x
            rrca
            rrca
            rrca
            ld   h,a                ; x at bit 5, its top wrapped round
            rrca
            and  &F0
            xor  l
            xor  h
            ld   l,a
            ld   a,h
            and  &E0
            ld   h,a
            xor  b
            ld   b,a
            ld   a,h
            xor  l
            ld   h,a
            ld   l,b
            scf
            ret

; cas_find_leader: wait for 256 even cycles, learn the speed from them, and go on past the zero bit.
; Out:      E = 0
; Corrupts: AF, B, D, HL
cas_find_leader:
            ld   hl,0
            ld   e,l
.cycle:     call cas_test_escape
            ld   d,b
            call cas_cycle
            jr   z,cas_find_leader
            ld   a,b
            sub  d
            jr   nc,.gap
            neg
.gap:       srl  d
            srl  d
            cp   d
            jr   nc,cas_find_leader
            ld   a,l
            add  a,b
            ld   l,a
            adc  a,h
            sub  l
            ld   h,a                ; in the end, the mean
            dec  e
            jr   nz,.cycle
            srl  a
            add  a,h
            rra
            srl  a
            add  a,h
            rra                     ; 11/16 of it, since a one may be a fifth shorter than the leader's
            add  a,5                ; for the work between a leader's cycles, which bits are spared
            ld   (cas_longest_zero),a
            sub  10                         ; 2/3 of a cycle, less the work that is done between two pulses
            ld   l,a
.pulse:     ld   d,b                        ; on real tapes the zero's first half may be nearly a leader's (Spherical),
            call cas_test_escape            ; so it is known by its two halves together
            ld   b,e
            call cas_edge
            jr   z,cas_find_leader
            ld   a,b
            cp   h
            jr   nc,cas_find_leader
            add  a,d
            jr   c,.pulse
            cp   l
            jr   nc,.pulse
            ld   a,d                        ; a leader's pulse and a very short half are not that pair, as in blocks
            srl  a                          ; with the Spectrum's timing
            add  a,d
            cp   l
            jr   nc,.pulse
            ret

; cas_cycle: time two edges.
; Out:      nz, B = rounds of 12 us; nc z after 256 of them
; Corrupts: AF
cas_cycle:  ld   b,0
            call cas_edge
            ret  z
            ; falls through

; cas_edge: wait for the level to change, counting on in B.
; In, Out:  bit 7 of C = the level
; Out:      as cas_cycle
; Corrupts: AF
cas_edge:   or   a
.wait:      inc  b
            ret  z
            ld   a,IO_PPI_B
            in   a,(0)
            xor  c
            jp   p,.wait
            ld   a,c
            xor  &80
            ld   c,a
            or   b
            ret
