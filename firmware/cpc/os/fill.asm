; Flood fill, by the span method of Heckbert's "A Seed Fill Algorithm" (Graphics Gems, 1990), turned on its side:
; in a column the pixel mask stays the same and y fits in a byte.

            vars kl_scratch
gra_span:                           ; part of a column to look at, beside a run that has been filled
.x:                 ds 2
.direction:         ds 1            ; 1 or -1: away from that run
.low:               ds 1
.high:              ds 1
GRA_SPAN_SIZE       equ $ - gra_span
gra_run_low:        ds 1
gra_fill_inks:      ds 2            ; the pen, then the fill ink: the fill stops at both
gra_spans_base:     ds 2            ; the stack of spans, in the caller's buffer
gra_spans_top:      ds 2
gra_spans_room:     ds 2
gra_fill_complete:  ds 1
            endvars

; GRA FILL: fill outwards from the position, within the window.
; In:       A = ink, HL = a buffer in any RAM, DE = its size: 5 bytes for each branch that has to wait
; Out:      cy; nc if the buffer was too small, and part was left unfilled
; Corrupts: AF, BC, DE, HL
gra_fill:   ld   (gra_spans_base),hl
            ld   (gra_spans_top),hl
            ld   (gra_spans_room),de
            call scr_ink_encode
            ld   hl,(gra_pen)
            ld   h,a
            ld   (gra_fill_inks),hl
            call gra_ask_cursor
            call gra_from_user
            call gra_is_inside
            ccf
            ret  c
            ld   (gra_span.x),de
            call gra_fill_locate
            scf
            ret  z
            ld   a,1
            ld   (gra_fill_complete),a
            ld   (gra_span.direction),a
            ld   d,b
            ld   e,b
            ld   (gra_span.low),de
            call gra_push_behind
.span:      call gra_fill_span
            ld   hl,(gra_spans_top)
            ld   de,(gra_spans_base)
            or   a
            sbc  hl,de
            jr   z,.done
            ld   bc,GRA_SPAN_SIZE
            add  hl,de
            or   a
            sbc  hl,bc
            ld   (gra_spans_top),hl
            push hl
            ld   hl,(gra_spans_room)
            add  hl,bc
            ld   (gra_spans_room),hl
            pop  hl
            ld   de,gra_span
            call kl_ldir
            jr   .span
.done:      ld   a,(gra_fill_complete)
            rra
            ret

; gra_fill_locate: go to a pixel, and test it as gra_is_edge does.
; In:       DE = x, L = y
; Out:      HL = address, C = mask, B = y, DE = gra_fill_inks
; Corrupts: AF
gra_fill_locate:
            push hl
            call scr_dot_position
            pop  de
            ld   b,e
            ld   de,(gra_fill_inks)

; gra_is_edge: test a pixel for the pen and the fill ink.
; In:       HL = address, C = mask, DE = gra_fill_inks
; Out:      z if the pixel stops the fill
; Corrupts: AF
gra_is_edge:
            ld   a,(hl)
            xor  d
            and  c
            ret  z
            ld   a,(hl)
            xor  e
            and  c
            ret

; gra_fill_span: fill every run that touches gra_span, and stack the spans beside them.
; Corrupts: AF, BC, DE, HL
; Time:     about 50 us a pixel
gra_fill_span:
            ld   de,(gra_span.x)
            call gra_is_x_inside
            ret  nc
            ld   hl,(gra_span.low)
            call gra_fill_locate
            jr   z,.skip
.down:      ld   a,(gra_bottom)     ; only the first run can start below the span
            cp   b
            jr   z,.run
            dec  b
            call scr_next_line
            call gra_is_edge
            jr   nz,.down
.up:        inc  b
            call scr_prev_line
            call gra_is_edge
            jr   z,.skip
.run:       ld   a,b
            ld   (gra_run_low),a
.paint:     ld   a,(hl)
            xor  d
            and  c
            xor  (hl)
            ld   (hl),a
            ld   a,(gra_top)
            cp   b
            jr   z,.ended
            inc  b
            call scr_prev_line
            ld   a,(hl)
            xor  d
            and  c
            jr   z,.stopped
            ld   a,(hl)
            xor  e
            and  c
            jr   nz,.paint
.stopped:   dec  b
            call scr_next_line
.ended:     push de
            call gra_push_neighbours
            pop  de
.skip:      ld   a,(gra_span.high)
            scf
            sbc  a,b
            jr   nc,.up
            ret

; gra_push_neighbours: stack the span ahead of a run, and those behind it where it overhangs gra_span.
; In:       B = the run's top
; Corrupts: AF, DE
gra_push_neighbours:
            ld   a,(gra_run_low)
            ld   e,a
            ld   d,b
            ld   a,(gra_span.direction)
            call gra_push_span
            ld   a,(gra_span.low)
            ld   d,a
            dec  d
            scf
            sbc  a,e
            call nc,gra_push_behind
            ld   a,(gra_span.high)
            cp   b
            ret  nc
            ld   e,a
            inc  e
            ld   d,b

; gra_push_behind: stack a span in the column behind gra_span's (gra_push_span: in direction A from it).
; In:       E = its bottom, D = its top
; Corrupts: AF
gra_push_behind:
            ld   a,(gra_span.direction)
            neg
gra_push_span:
            push bc
            push hl
            ld   hl,(gra_spans_room)
            ld   bc,-GRA_SPAN_SIZE
            add  hl,bc
            jr   nc,.full
            ld   (gra_spans_room),hl
            ld   bc,(gra_span.x)
            inc  bc
            cp   1
            jr   z,.store
            dec  bc
            dec  bc
.store:     ld   hl,(gra_spans_top)
            ld   (hl),c
            inc  hl
            ld   (hl),b
            inc  hl
            ld   (hl),a
            inc  hl
            ld   (hl),e
            inc  hl
            ld   (hl),d
            inc  hl
            ld   (gra_spans_top),hl
            jr   .done
.full:      xor  a
            ld   (gra_fill_complete),a
.done:      pop  hl
            pop  bc
            ret
