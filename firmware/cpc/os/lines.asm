; Lines. One is drawn along its longer axis, from the lower end. With N pixels along and M across, step i lies
; (i * M + N / 2) / N pixels across, so it has the same pixels whichever end was given first.
; Clipping works out the first and last steps in the window, and the loop that draws them tests nothing.

            vars kl_scratch
gra_along:                          ; each axis starts as x or y, and they are exchanged for a steep line
.from:              ds 2
.to:                ds 2
.low:               ds 2            ; the window
.high:              ds 2
.length:            ds 2
.backwards:         ds 1
gra_across:
.from:              ds 2
.to:                ds 2
.low:               ds 2
.high:              ds 2
.length:            ds 2
.backwards:         ds 1
gra_steep:          ds 1
gra_first_step:     ds 2
gra_last_step:      ds 2
gra_minus_length:   ds 2
            assert $ <= kl_scratch + KL_SCRATCH_SIZE,"a line's variables overflow"
            endvars

; GRA LINE: draw from the position to a point, and move there.
; In: a user point.  Corrupts: AF, BC, DE, HL
gra_line:   call gra_measure_line
            call gra_clip_line
            ret  c
            push ix
            push iy
            call gra_draw_steps
            pop  iy
            pop  ix
            ret

; Fill in both axes for a line from the position, and move to its end.
; In: a user point.  Corrupts: AF, BC, DE, HL
gra_measure_line:
            push de
            push hl
            call gra_ask_cursor
            call gra_from_user
            ld   (gra_along.from),de
            ld   (gra_across.from),hl
            pop  hl
            pop  de
            call gra_move_to_pixel
            ld   (gra_along.to),de
            ld   (gra_across.to),hl
            ld   de,(gra_across.from)
            call gra_distance
            ld   (gra_across.length),hl
            ld   (gra_across.backwards),a
            push hl
            ld   hl,gra_left
            ld   de,gra_along.low
            ld   bc,4
            ldir
            ld   de,gra_across.low
            ld   c,4
            ldir
            ld   hl,(gra_along.to)
            ld   de,(gra_along.from)
            call gra_distance
            ld   (gra_along.length),hl
            ld   (gra_along.backwards),a
            pop  de
            or   a
            sbc  hl,de
            sbc  a,a
            ld   (gra_steep),a
            ld   hl,gra_along
            ld   de,gra_across
            ld   b,gra_across - gra_along
            call c,kl_swap_bytes
            ld   a,(gra_along.backwards)
            or   a
            ret  z
            ld   hl,gra_across.backwards
            xor  (hl)
            ld   (hl),a
            ld   hl,(gra_along.to)
            ld   (gra_along.from),hl
            ld   hl,(gra_across.to)
            ld   (gra_across.from),hl
            ret

; In: DE = from, HL = to, signed.  Out: HL = the distance, unsigned; cy and A = &FF if it is backwards, else A = 0
; Corrupts: F
gra_distance:
            or   a
            sbc  hl,de
            ld   a,h
            jp   po,.signed
            cpl
.signed:    add  a,a
            sbc  a,a
            ret  nc
            xor  a
            sub  l
            ld   l,a
            sbc  a,a
            sub  h
            ld   h,a
            scf
            sbc  a,a
            ret

; Set gra_first_step and gra_last_step to the part of the line that is drawn.
; Out: cy if there is none; else DE = the number of pixels.  Corrupts: AF, BC, DE, HL
gra_clip_line:
            ld   hl,(gra_along.length)
            ld   de,0
            ld   a,(gra_first_point)
            or   a
            jr   nz,.ends
            ld   a,(gra_along.backwards)
            or   a
            inc  de
            jr   z,.ends
            dec  de                 ; the old position is the last step
            dec  hl
.ends:      ld   (gra_first_step),de
            ld   (gra_last_step),hl
            ld   de,(gra_along.from)
            ld   hl,(gra_along.low)
            ld   bc,(gra_along.high)
            call gra_reach
            ret  c
            push de
            call gra_lower_last
            pop  hl
            call gra_raise_first
            ld   de,(gra_across.from)
            ld   hl,(gra_across.low)
            ld   bc,(gra_across.high)
            ld   a,(gra_across.backwards)
            or   a
            call nz,gra_mirror
            call gra_reach
            ret  c
            push de
            call gra_last_within
            call c,gra_lower_last
            pop  hl
            ld   a,h
            or   l
            jr   z,.count
            dec  hl
            call gra_last_within
            ccf
            ret  c                  ; the line ends before it gets there
            inc  hl
            call gra_raise_first
.count:     ld   hl,(gra_last_step)
            ld   de,(gra_first_step)
            or   a
            sbc  hl,de
            ex   de,hl
            inc  de
            ret

; Turn an axis round, by complementing every coordinate.
; In, Out: DE = from, HL = the window's low edge, BC = its high one.  Corrupts: A
gra_mirror: ld   a,d
            cpl
            ld   d,a
            ld   a,e
            cpl
            ld   e,a
            push hl
            call .complement
            ld   h,b
            ld   l,c
            pop  bc
.complement:
            ld   a,b
            cpl
            ld   b,a
            ld   a,c
            cpl
            ld   c,a
            ret

; How far forwards is the window?
; In: DE = from, HL = its low edge, BC = its high one.  Out: cy if it is behind; else DE..HL = the distances in it.
; Corrupts: AF
gra_reach:  call gra_distance
            jr   nc,.ahead
            ld   hl,0
.ahead:     push hl
            ld   h,b
            ld   l,c
            call gra_distance
            pop  de
            ret

; Draw no step after HL, or none before it.
; Corrupts: F, DE
gra_lower_last:
            ld   de,(gra_last_step)
            or   a
            sbc  hl,de
            add  hl,de
            ret  nc
            ld   (gra_last_step),hl
            ret
gra_raise_first:
            ld   de,(gra_first_step)
            or   a
            sbc  hl,de
            add  hl,de
            ret  c
            ld   (gra_first_step),hl
            ret

; Find the last step that is at most k pixels across: (k * N + (N - 1) / 2) / M.
; In: HL = k.  Out: cy, HL = the step; nc if the line never goes further than k.  Corrupts: AF, BC, DE, HL
gra_last_within:
            ld   bc,(gra_across.length)
            or   a
            sbc  hl,bc
            ret  nc
            add  hl,bc
            ex   de,hl
            push bc
            ld   bc,(gra_along.length)
            ld   h,b
            ld   l,c
            dec  hl
            srl  h
            rr   l
            call gra_multiply
            pop  bc
            call gra_divide
            ex   de,hl
            scf
            ret

; In: BC, DE, HL unsigned.  Out: HLDE = BC * DE + HL.  Corrupts: AF
gra_multiply:
            ld   a,16
.bit:       or   a
            bit  0,e
            jr   z,.shift
            add  hl,bc
.shift:     rr   h
            rr   l
            rr   d
            rr   e
            dec  a
            jr   nz,.bit
            ret

; In: HLDE, BC unsigned, with HL < BC.  Out: DE = HLDE / BC, HL = the remainder.  Corrupts: AF
gra_divide: ld   a,16
.bit:       sla  e
            rl   d
            adc  hl,hl
            jr   c,.over
            sbc  hl,bc
            jr   nc,.one
            add  hl,bc
            jr   .next
.over:      or   a
            sbc  hl,bc
.one:       inc  e
.next:      dec  a
            jr   nz,.bit
            ret

; Draw the clipped line.
; In: DE = the number of pixels.  Corrupts: AF, BC, DE, HL, IX, IY
; Time: about 55 us a pixel, and 40 more for each step across
gra_draw_steps:
            push de
            call gra_first_pixel
            call scr_dot_position
            pop  de
            ld   a,(gra_steep)
            push hl
            ld   hl,(gra_across.length)
            or   h
            or   l
            ld   l,a
            ld   a,(gra_mask)
            cpl
            or   l
            pop  hl
            ld   a,(gra_pen)
            jp   z,scr_span         ; level and solid
            ld   b,a
            dec  de                 ; IYL counts pixels, and IYH 256s of them
            inc  e
            inc  d
            push de
            pop  iy
            call gra_choose_steps
            call gra_is_plain
            ld   de,(gra_across.length)
            jump z,gra_draw_plain
.pixel:     ld   a,(gra_mask)
            inc  a
            jr   nz,.masked
            call SCR_WRITE
.written:   dec  iyl
            jr   z,.page
.step:      call gra_step_along
            add  ix,de
            jr   nc,.pixel
            ld   de,(gra_minus_length)
            add  ix,de
            ld   de,(gra_across.length)
            call gra_step_across
            jr   .pixel
.page:      dec  iyh
            jr   nz,.step
            ret
.masked:    dec  a
            rlca
            ld   (gra_mask),a
            call gra_write_dot
            jr   .written

; Out: z if lines are solid, in write mode 0, and nobody has patched SCR WRITE.  Corrupts: AF, DE
gra_is_plain:
            ld   a,(gra_mask)
            inc  a
            ret  nz
            ld   a,(SCR_WRITE)
            sub  KL_OPCODE_JP
            ret  nz
            push hl
            ld   hl,(SCR_WRITE + 1)
            ld   de,scr_write
            sbc  hl,de
            jr   nz,.done
            ld   hl,(scr_write + 1)
            ld   de,scr_pixels
            sbc  hl,de
.done:      pop  hl
            ret

            macro gra_put_pixel
            ld   a,b
            xor  (hl)
            and  c
            xor  (hl)
            ld   (hl),a
            endm

            macro gra_move_across next_pixel
            add  ix,de
            jr   nc,next_pixel
            ld   de,(gra_minus_length)
            add  ix,de
            ld   de,(gra_across.length)
            call gra_step_across
            jr   next_pixel
            endm

; The loop of gra_draw_steps again for such a line, which most are, with the write and the step along written out.
; Corrupts: AF, C, DE, HL, IX, IY
; Time: about 30 us a pixel, and 40 more for each step across
gra_draw_plain:
            ld   a,(gra_steep)
            or   a
            jr   nz,gra_draw_steep
gra_draw_shallow:
            gra_put_pixel
            dec  iyl
            jr   z,.page
.step:      rrc  c
            call c,scr_next_byte
            gra_move_across gra_draw_shallow
.page:      dec  iyh
            jr   nz,.step
            ret
gra_draw_steep:
            gra_put_pixel
            dec  iyl
            ret  z
            ld   a,h
            sub  SCR_LINE_STEP
            ld   h,a
            cpl
            and  SCR_LINE_BITS
            call z,scr_prev_line.row
            gra_move_across gra_draw_steep

; Out: the base point of the first step; IX = its remainder - N, which carries when a step across is due.
; Corrupts: AF, BC
gra_first_pixel:
            ld   bc,(gra_along.length)
            xor  a
            ld   h,a
            ld   l,a
            sbc  hl,bc
            ld   (gra_minus_length),hl
            push hl
            pop  ix
            ld   h,b
            ld   l,c
            srl  h
            rr   l
            ld   de,(gra_first_step)
            ld   a,d
            or   e
            jr   z,.divided
            push bc
            ld   bc,(gra_across.length)
            call gra_multiply
            pop  bc
            call gra_divide
.divided:   ex   de,hl
            add  ix,de
            ex   de,hl
            ld   hl,(gra_across.from)
            ld   a,(gra_across.backwards)
            or   a
            jr   z,.forwards
            sbc  hl,de
            jr   .along
.forwards:  add  hl,de
.along:     ex   de,hl
            ld   hl,(gra_along.from)
            ld   bc,(gra_first_step)
            add  hl,bc
            ld   a,(gra_steep)
            or   a
            ret  nz
            ex   de,hl
            ret

; Aim gra_step_along and gra_step_across.
; Corrupts: AF, DE
gra_choose_steps:
            push hl
            ld   a,(gra_steep)
            rra
            ld   a,(gra_across.backwards)
            inc  a                  ; z if backwards; carry is kept
            ld   hl,scr_next_pixel
            ld   de,scr_prev_line
            jr   c,.steep
            jr   nz,.chosen
            ld   de,scr_next_line
            jr   .chosen
.steep:     ex   de,hl
            jr   nz,.chosen
            ld   de,scr_prev_pixel
.chosen:    ld   (gra_step_along + 1),hl
            ld   (gra_step_across + 1),de
            ld   a,KL_OPCODE_JP
            ld   (gra_step_along),a
            ld   (gra_step_across),a
            pop  hl
            ret
