; Cassette files: the input and output streams.

; CAS INITIALISE: close both streams, turn prompts on, and write at 1000 baud.
; Corrupts: AF, HL
cas_initialise:
            call cas_in_abandon
            call cas_out_abandon
            call cas_noisy
            ld   hl,333
            ld   a,25

; CAS SET SPEED.
; In:       HL = half a zero bit, A = the precompensation, both in us
; Corrupts: AF, HL
cas_set_speed:
            srl  a
            srl  a
            ld   (cas_precompensation),a
            ld   a,l
            srl  h
            rra
            srl  h
            rra
            ld   (cas_speed),a
            ret

; CAS NOISY: turn prompts on or off.
; In:       A = 0 for on
; Corrupts: nothing
cas_noisy:  ld   (cas_quiet),a
            ret

; CAS IN CLOSE, CAS IN ABANDON.
; Out:      cy; from the first, nc and A = error if no file is open
; Corrupts: AF
cas_in_close:
            ld   a,(cas_in+CAS_STATE)
            or   a
            jr   z,cas_wrong_state
cas_in_abandon:
            xor  a
            ld   (cas_in+CAS_STATE),a
            jr   cas_done

; CAS IN OPEN: find a file, and read its first block.
; In:       B = length of the name, HL = name, DE = a 2K buffer
; Out:      cy, HL = header, DE = load address, BC = length, A = type; or nc and A = error, with z on ESC
; Corrupts: AF, BC, DE, HL, IX
cas_in_open:
            ld   ix,cas_in
            call cas_prepare
            ret  nc
            ld   hl,cas_press_play
            call cas_prompt
            call c,cas_fill_buffer
            ret  nc
            inc  (ix+CAS_STATE)
            ld   hl,cas_in
            ld   de,(cas_in+CAS_ADDRESS)
            ld   bc,(cas_in+CAS_LENGTH)
            call cas_done
            ld   a,(ix+CAS_TYPE)
            ret

; cas_done: leave as an entry that went well.
; Out:      cy nz, A = 0
; Corrupts: F
cas_done:   or   &FF
            ld   a,0
            scf
            ret

; cas_use: claim a stream for one way of working.
; In:       IX = stream, A = CAS_BY_CHAR or CAS_DIRECT
; Out:      cy; or nc nz and A = error
; Corrupts: AF
cas_use:    dec  (ix+CAS_STATE)
            jr   z,.claim           ; it had only been opened
            inc  (ix+CAS_STATE)
            cp   CAS_DIRECT
            jr   z,cas_wrong_state
            cp   (ix+CAS_STATE)
            jr   nz,cas_wrong_state
.claim:     ld   (ix+CAS_STATE),a
            scf
            ret

cas_wrong_state:
            ld   a,CAS_WRONG_STATE
            or   a
            ret

; CAS IN CHAR.
; Out:      cy, A = character; or nc and A = error, with z on ESC
; Corrupts: AF, IX
cas_in_char:
            call cas_test_eof
            ret  nc
            call kl_keep_registers
            ld   hl,(cas_in+CAS_NEXT)
            rst  RAM_LAM
            ld   de,1
            jr   cas_return.move

; CAS RETURN: put the last character back.
; Corrupts: nothing
cas_return: call kl_keep_registers
            ld   de,-1
.move:      push af                 ; DE bytes go from those that are left to those that have been read
            ld   hl,(cas_in+CAS_NEXT)
            add  hl,de
            ld   (cas_in+CAS_NEXT),hl
            ld   hl,(cas_in+CAS_COUNT)
            or   a
            sbc  hl,de
            ld   (cas_in+CAS_COUNT),hl
            pop  af
            ret

; CAS TEST EOF.
; Out:      cy if a character is left; else nc and A = error, with z on ESC
; Corrupts: AF, IX
cas_test_eof:
            ld   ix,cas_in
            ld   a,CAS_BY_CHAR
            call cas_use
.again:     ret  nc
            ld   a,(ix+CAS_COUNT)
            or   (ix+CAS_COUNT+1)
            scf
            ret  nz
            or   (ix+CAS_LAST)
            ld   a,CAS_END_OF_FILE
            ret  nz
            call .fill
            jr   .again
.fill:      call kl_keep_registers
            jp   cas_fill_buffer

; CAS IN DIRECT: read the whole file.
; In:       HL = where
; Out:      cy, HL = its entry; or nc and A = error, with z on ESC
; Corrupts: AF, BC, DE, HL, IX
cas_in_direct:
            ld   ix,cas_in
            ld   a,CAS_DIRECT
            call cas_use
            ret  nc
            push hl
            ex   de,hl
            ld   hl,(cas_in+CAS_BUFFER)
            ld   bc,(cas_in+CAS_COUNT)
            ld   a,b
            or   c
            call nz,cas_move
            pop  hl
.block:     ld   a,(ix+CAS_LAST)
            or   a
            jr   nz,.whole
            ld   bc,(cas_in+CAS_COUNT)
            add  hl,bc
            push hl
            call cas_load_block
            pop  hl
            jr   c,.block
            ret
.whole:     ld   hl,(cas_in+CAS_ENTRY)
            jump cas_done

; cas_move: copy RAM to RAM, even if the two overlap.
; In:       HL = from, DE = to, BC = count
; Corrupts: AF, BC, DE, HL
cas_move:   push hl
            sbc  hl,de
            pop  hl
            jp   nc,KL_LDIR
            add  hl,bc
            dec  hl
            ex   de,hl
            add  hl,bc
            dec  hl
            ex   de,hl
            jp   KL_LDDR

; CAS OUT OPEN.
; In:       B = length of the name, HL = name, DE = a 2K buffer
; Out:      cy, HL = header; or nc and A = error
; Corrupts: AF, BC, DE, HL, IX
cas_out_open:
            ld   ix,cas_out
            call cas_prepare
            ret  nc
            inc  (ix+CAS_STATE)
            ld   (ix+CAS_TYPE),CAS_ASCII
            dec  (ix+CAS_FIRST)
            ld   hl,(cas_out+CAS_BUFFER)
            ld   (cas_out+CAS_NEXT),hl
            ld   (cas_out+CAS_ADDRESS),hl
            ld   hl,cas_out
            jump cas_done

; CAS OUT CHAR.
; In:       A = character
; Out:      cy; or nc and A = error, with z on ESC
; Corrupts: AF, IX
cas_out_char:
            push bc
            push de
            push hl
            ld   c,a
            push bc
            ld   ix,cas_out
            ld   a,CAS_BY_CHAR
            call cas_use
            jr   nc,.written
            bit  3,(ix+CAS_COUNT+1)
            assert CAS_BLOCK_SIZE == 1 << 8+3,"bit 3 no longer shows a full buffer"
            call nz,cas_save_buffer
.written:   pop  bc
            jr   nc,.out
            ld   hl,(cas_out+CAS_NEXT)
            ld   (hl),c
            inc  hl
            ld   (cas_out+CAS_NEXT),hl
            ld   hl,(cas_out+CAS_COUNT)
            inc  hl
            ld   (cas_out+CAS_COUNT),hl
            call cas_done
.out:       pop  hl
            pop  de
            pop  bc
            ret

; CAS OUT DIRECT: write the whole file at once, so that closing has nothing left to write.
; In:       HL = data, DE = length, BC = entry, A = type
; Out:      cy; or nc and A = error, with z on ESC
; Corrupts: AF, BC, DE, HL, IX
cas_out_direct:
            ld   ix,cas_out
            push af
            ld   a,CAS_DIRECT
            call cas_use
            jr   c,.claimed
            pop  bc
            ret
.claimed:   pop  af
            ld   (ix+CAS_TYPE),a
            ld   (cas_out+CAS_LENGTH),de
            ld   (cas_out+CAS_ENTRY),bc
.block:     ld   (cas_out+CAS_ADDRESS),hl
            ld   bc,CAS_BLOCK_SIZE
            ex   de,hl
            scf
            sbc  hl,bc              ; one less than what will be left
            inc  hl
            jr   c,.last
            ld   (cas_out+CAS_COUNT),bc
            ex   de,hl
            push de
            push hl
            call cas_save_block
            pop  hl
            pop  de
            ret  nc
            ld   bc,CAS_BLOCK_SIZE
            add  hl,bc
            jr   .block
.last:      add  hl,bc
            ld   (cas_out+CAS_COUNT),hl
            ex   de,hl
            dec  (ix+CAS_LAST)
            jump cas_save_block

; CAS OUT CLOSE: write what is left, and then as CAS OUT ABANDON, which just closes.
; Out:      cy; or nc and A = error, with z on ESC
; Corrupts: AF, BC, DE, HL, IX
cas_out_close:
            ld   ix,cas_out
            ld   a,(ix+CAS_STATE)
            or   a
            jump z,cas_wrong_state
            cp   CAS_BY_CHAR
            jr   nz,cas_out_abandon
            ld   (ix+CAS_LAST),&FF
            call cas_save_buffer
            ret  nc
cas_out_abandon:
            xor  a
            ld   (cas_out+CAS_STATE),a
            jump cas_done

; cas_prepare: give a closed stream its buffer, and a header that holds only the name.
; In:       IX = stream, B = length of the name, HL = name, DE = buffer
; Out:      cy; or nc nz and A = error
; Corrupts: AF, BC, DE, HL
cas_prepare:
            ld   a,(ix+CAS_STATE)
            or   a
            jump nz,cas_wrong_state
            ld   (ix+CAS_BUFFER),e
            ld   (ix+CAS_BUFFER+1),d
            push ix
            pop  de
            ld   c,0
.next:      ld   a,c
            cp   CAS_NAME_SIZE
            jr   nc,.blank
            cp   b
            jr   nc,.blank
            rst  RAM_LAM
            inc  hl
            cp   'a'
            jr   c,.store
            cp   'z'+1
            jr   nc,.store
            sub  'a'-'A'
            jr   .store
.blank:     xor  a
.store:     ld   (de),a
            inc  de
            inc  c
            bit  6,c
            assert CAS_HEADER_SIZE == 1 << 6,"bit 6 no longer shows the end of the header"
            jr   z,.next
            scf
            ret

; CAS CATALOG: list and check the blocks on the tape, until ESC.
; In:       DE = a 2K buffer
; Out:      cy; or nc and A = error
; Corrupts: AF, BC, DE, HL, IX
cas_catalog:
            ld   ix,cas_in
            ld   b,0
            call cas_prepare
            ret  nc
            xor  a
            ld   (cas_quiet),a
            ld   hl,cas_press_play
            call cas_prompt
            ret  nc
            call cas_motor_on
            push af
.block:     call cas_find_header
            jr   nc,.stop
            ld   hl,cas_nothing
            call cas_show_found
            ld   a,(cas_found+CAS_TYPE)
            and  &0F
            add  a,'$'
            call txt_output
            ld   hl,(cas_in+CAS_BUFFER)
            call cas_read_data
            ld   hl,cas_ok
            call c,cas_print
            call nc,cas_read_error
            jr   c,.block
.stop:      pop  af
            call cas_set_motor
            jump cas_done
