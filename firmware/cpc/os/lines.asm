; Lines. One is drawn along its longer axis, from the lower end, so it has the same pixels whichever end was given
; first. It is a row of straight runs, one for each pixel across. With N steps along and M across, run k ends at step
; (k * N + (N - 1) / 2) / M on a 6128, and at (k * (N + 1) + N - M + (M + 1) / 2 - 1) / (M + 1) on a 464; the last
; ends at N. Clipping only leaves pixels out.

            vars kl_scratch
gra_along:                          ; each axis starts as x or y, and they are exchanged for a steep line
.from:                  ds   2
.to:                    ds   2
.low:                   ds   2          ; the window
.high:                  ds   2
.length:                ds   2
.backwards:             ds   1
gra_across:
.from:                  ds   2          ; later, where the present run lies
.to:                    ds   2
.low:                   ds   2
.high:                  ds   2
.length:                ds   2          ; later, the divisor
.backwards:             ds   1
gra_steep:              ds   1
gra_first_step:         ds   2          ; the steps that are still to be drawn
gra_last_step:          ds   2
gra_runs_left:          ds   2          ; after the present one
            assert $ <= kl_scratch + KL_SCRATCH_SIZE,"a line's variables overflow"
            endvars

; Once the line is clipped, the run's end and its growth, each with its remainder, take these places.
gra_run_end             equ gra_along.low
gra_run_end_rest        equ gra_along.high
gra_run_length          equ gra_along.to
gra_run_length_rest     equ gra_across.to

; GRA LINE: draw from the position to a point, and move there.
; In:       a user point
; Corrupts: AF, BC, DE, HL
gra_line:   call gra_measure_line
            call gra_clip_along
            ret  c
            ld   hl,(gra_last_step)
            ld   de,(gra_first_step)
            sbc  hl,de
            ret  c                  ; it ends before the window, and must not take a drawn line's time
            call gra_skip_runs
            ret  c
            ld   hl,(gra_across.length)
            ld   a,h
            or   l
            call nz,gra_start_runs
            jr   nz,.passed         ; the run that was measured lies before the window
.run:       ld   hl,(gra_across.from)
            ld   de,(gra_across.low)
            or   a
            sbc  hl,de
            add  hl,de
            ret  c
            ex   de,hl
            ld   hl,(gra_across.high)
            sbc  hl,de
            ret  c                  ; as an unsigned number, a place below 0 is beyond the window too
            ld   hl,(gra_runs_left)
            ld   a,h
            or   l
            dec  hl
            ld   (gra_runs_left),hl
            ld   hl,(gra_last_step)
            jump z,gra_draw_run
            ld   de,(gra_run_end)
            scf
            sbc  hl,de
            ex   de,hl
            jr   nc,.whole
            ld   hl,(gra_last_step)
            jump gra_draw_run
.whole:     call gra_draw_run
            kl_linger PACE_LINE_RUN
            ld   hl,(gra_across.from)
            ld   a,(gra_across.backwards)
            or   a
            inc  hl
            jr   z,.across
            dec  hl
            dec  hl
.across:    ld   (gra_across.from),hl
.passed:    ld   hl,(gra_run_end)
            inc  hl
            call gra_raise_first
            call gra_next_run
            jr   .run

; gra_next_run: work out where the run after this one ends.
; Corrupts: F, BC, DE, HL
gra_next_run:
            ld   hl,(gra_run_end_rest)
            ld   de,(gra_run_length_rest)
            add  hl,de
            ld   bc,(gra_across.length)
            sbc  hl,bc
            jr   nc,.carried
            add  hl,bc
.carried:   ld   (gra_run_end_rest),hl
            ccf
            ld   hl,(gra_run_end)
            ld   de,(gra_run_length)
            adc  hl,de
            ld   (gra_run_end),hl
            ret

; gra_start_runs: work out how long a run is, and where one ends: the last before the window, or else the first.
; In:       DE = the runs before the window, HL = M, which is not 0
; Out:      nz if there are any
; Corrupts: AF, BC, DE, HL
gra_start_runs:
            push de
            ld   b,h
            ld   c,l
            ld   de,(gra_along.length)
            if   BASIC_VERSION == 10
            inc  bc
            ld   (gra_across.length),bc
            endif
            ld   hl,0
            call kl_divide
            ld   (gra_run_length),de
            if   BASIC_VERSION == 10
            inc  hl
            ld   (gra_run_length_rest),hl
            ld   h,b
            ld   l,c
            srl  h
            rr   l
            or   a
            sbc  hl,bc
            ld   bc,(gra_along.length)
            add  hl,bc              ; N - (M + 1) + (M + 1) / 2
            inc  bc
            else
            ld   (gra_run_length_rest),hl
            ld   bc,(gra_along.length)
            ld   h,b
            ld   l,c
            dec  hl
            srl  h
            rr   l
            endif
            pop  de
            ld   a,d
            or   e
            push af
            ex   de,hl
            jr   z,.first
            ex   de,hl
            dec  de
            call kl_multiply
.first:     ld   bc,(gra_across.length)
            call kl_divide
            ld   (gra_run_end),de
            ld   (gra_run_end_rest),hl
            pop  af
            ret

; gra_draw_run: draw what is left of a run.
; In:       HL = its last step
; Corrupts: AF, BC, DE, HL
gra_draw_run:
            ld   de,(gra_first_step)
            or   a
            sbc  hl,de
            ret  c
            inc  hl
            push hl
            ld   hl,(gra_along.from)
            add  hl,de
            ld   de,(gra_across.from)
            ld   a,(gra_steep)
            or   a
            push af
            jr   nz,.placed
            ex   de,hl
.placed:    call scr_dot_position
            ld   a,(gra_pen)
            ld   b,a
            if   BASIC_VERSION == 11
            ld   a,(gra_mask)
            inc  a
            jr   nz,.masked
            endif
            pop  af
            pop  de
            jp   z,scr_span
            jp   scr_column
            if   BASIC_VERSION == 11
.masked:    pop  af
            pop  de
.pixel:     push af
            ld   a,(gra_mask)
            rlca
            ld   (gra_mask),a
            call gra_write_dot
            pop  af
            push af
            call z,scr_next_pixel
            pop  af
            push af
            call nz,scr_prev_line
            dec  de
            ld   a,d
            or   e
            jr   z,.done
            pop  af
            jr   .pixel
.done:      pop  af
            ret
            endif

; gra_measure_line: fill in both axes for a line from the position, and move to its end.
; In:       a user point
; Corrupts: AF, BC, DE, HL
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
            ld   hl,(gra_left)
            ld   (gra_along.low),hl
            ld   hl,(gra_right)
            ld   (gra_along.high),hl
            ld   hl,(gra_bottom)
            ld   (gra_across.low),hl
            ld   hl,(gra_top)
            ld   (gra_across.high),hl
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

; gra_distance: how far is it from one place to another?
; In:       DE = from, HL = to, signed
; Out:      HL = the distance, unsigned; cy and A = &FF if it is backwards, else A = 0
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

; gra_clip_along: set gra_first_step and gra_last_step to the part of the line that lies in the window, along its longer
; axis.
; Out:      cy if the window is behind it
; Corrupts: AF, DE, HL
gra_clip_along:
            ld   hl,(gra_along.length)
            ld   de,0
            if   BASIC_VERSION == 11
            ld   a,(gra_first_point)
            or   a
            jr   nz,.ends
            ld   a,(gra_along.backwards)
            or   a
            inc  de
            jr   z,.ends
            dec  de                 ; the old position is the last step
            dec  hl
            endif
.ends:      ld   (gra_first_step),de
            push hl
            ld   de,(gra_along.from)
            ld   hl,(gra_along.high)
            call gra_distance
            pop  de
            ret  c
            sbc  hl,de
            add  hl,de
            jr   c,.last
            ex   de,hl
.last:      ld   (gra_last_step),hl
            ld   de,(gra_along.from)
            ld   hl,(gra_along.low)
            call gra_distance
            ccf
            ret  nc                 ; it starts in the window

; gra_raise_first: draw no step before HL.
; Out:      nc
; Corrupts: F, DE
gra_raise_first:
            ld   de,(gra_first_step)
            or   a
            sbc  hl,de
            add  hl,de
            ccf
            ret  nc
            ld   (gra_first_step),hl
            ccf
            ret

; gra_skip_runs: pass over the runs that lie before the window, across the line.
; Out:      DE = how many; cy if that is all of them
; Corrupts: AF, BC, HL
gra_skip_runs:
            ld   de,(gra_across.from)
            ld   hl,(gra_across.low)
            ld   b,h
            ld   c,l
            ld   a,(gra_across.backwards)
            or   a
            jr   z,.measure
            ex   de,hl
            ld   de,(gra_across.high)
            ld   b,d
            ld   c,e
.measure:   call gra_distance
            ld   de,0
            jr   c,.count
            ld   (gra_across.from),bc
            ex   de,hl
.count:     ld   hl,(gra_across.length)
            or   a
            sbc  hl,de
            ld   (gra_runs_left),hl
            ret
