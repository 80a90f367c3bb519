; FOR and WHILE. A loop finds its NEXT or WEND in the text when it starts, and its frame is known by that place.
;
; WHILE frame: the place after WEND, then the tail, which leads to the condition.
; FOR frame:   the place of its part of NEXT, the variable's address, limit, step, the step's sign, then the tail.

WHILE_FRAME         equ 2+FRAME_TAIL
INTEGER_FOR_FRAME   equ 4+2*2+1+FRAME_TAIL ; that of a real loop is larger

; FOR variable=start TO limit [STEP step]
do_for:     call read_name
            call need_simple
            bit  STRING_BIT,c
            jump nz,error_type
            call expect_equals
            push de
            push hl
            push bc
            push de
            call find_next
            call this_char
            jr   c,.matched                 ; a bare NEXT suits any variable
            call find_variable
            pop  hl
            push hl
            call compare_hl_de
            jr   z,.matched
            call enter_scan_line            ; the error is the NEXT's
            jr   error_next
.matched:   call open_loop
            pop  de
            call push_word                  ; the variable's address
            pop  bc
            pop  hl
            call eval_as
            push hl
            ld   hl,loop_start              ; the variable is set last: FOR i=1 TO i+1 sees the old i
            call store_value
            pop  hl
            ld   a,T_TO
            call expect
            call eval_as
            call push_value                 ; the limit
            ld   b,c
            ld   a,T_STEP
            call accept
            jr   z,.step
            ld   de,1
            ld   c,e                        ; INTEGER
            call convert
            jr   .stepped
.step:      call eval_as
.stepped:   call sign_of
            push af
            call push_value
            pop  af
            call push_byte                  ; how the variable compares with the limit once the loop is over
            ld   a,c
            add  a,a                        ; limit and step have the variable's size
            add  a,INTEGER_FOR_FRAME-2*INTEGER
            ld   b,a
            call close_frame
            pop  de
            ld   hl,loop_start
            ld   b,0
            inc  c
            ldir
            call enter_scan_line
            xor  a                          ; the test before the first pass is NEXT's, without the step
            jr   do_next.test

error_next: ld   a,ERROR_NEXT
            jump error

; NEXT [variable,...]. The names are not looked at: FOR has matched them, and the frame is found by its place.
do_next:    ld   a,1
.test:      ld   (loop_steps),a
.loop:      ex   de,hl
            call find_loop
            jr   c,error_next               ; a WHILE's
            ld   a,c
            cp   INTEGER_FOR_FRAME
            jr   c,error_next
            push de
            push hl
            add  hl,bc
            call set_frames                 ; drop the inner loops that were left by GOTO
            pop  hl
            push hl
            inc  hl
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            ld   a,c
            cp   INTEGER_FOR_FRAME
            jr   z,.integer
            call step_real
            jr   .stepped
.integer:   call step_integer
.stepped:   ld   hl,(frames_top)
            ld   de,-FRAME_TAIL-1
            add  hl,de
            cp   (hl)                       ; the step's sign: with STEP 0 the loop ends at the limit
            pop  de
            jr   z,.finished
            pop  de
            jump resume_frame
.finished:  ex   de,hl
            call set_frames
            pop  hl
            call this_char
            ret  c
            call read_name
            call skip_comma
            jr   z,.loop                    ; after a skipped loop the outer one is not stepped, as on the original
            ret

; step_integer, step_real: step a loop's variable, unless this is the first test.
; In:       DE = the variable, HL = the limit in the frame
; Out:      A = -1, 0 or 1 as the variable is below, at or above the limit
; Corrupts: F, BC, DE, HL
step_integer:
            pace PACE_INTEGER_NEXT
            ld   c,(hl)
            inc  hl
            ld   b,(hl)
            push bc                         ; the limit
            inc  hl
            ld   c,(hl)
            inc  hl
            ld   b,(hl)
            ld   a,(de)
            ld   l,a
            inc  de
            ld   a,(de)
            ld   h,a
            ld   a,(loop_steps)
            or   a
            jr   z,.compare
            adc  hl,bc                      ; for its overflow flag
            jp   pe,error_overflow
            ld   a,h
            ld   (de),a
            dec  de
            ld   a,l
            ld   (de),a
.compare:   pop  de
            jump compare_integers

step_real:  pace PACE_REAL_NEXT
            push hl
            push de
            ld   c,REAL
            call to_real
            ld   a,(loop_steps)
            or   a
            jr   z,.store
            ld   bc,REAL_SIZE               ; the step follows the limit
            add  hl,bc
            ex   de,hl
            call MATHS_ADD
            jump nc,error_overflow
.store:     pop  de
            ld   hl,accumulator
            call copy_real
            pop  de
            ld   hl,accumulator
            jp   MATHS_COMPARE

; find_next: find the part of a NEXT that closes the loop now starting. IFs make no difference.
; Out:      HL = loop_end = its place; scan_line = its line
; Corrupts: AF, B, DE
find_next:  call start_scan
.keyword:   call next_keyword
            jr   c,.missing
            cp   T_FOR
            jr   nz,.not_for
            inc  b                          ; B counts the open loops
.not_for:   cp   T_RESUME
            jr   nz,.not_resume
            call next_char                  ; RESUME NEXT closes no loop
            jr   .keyword
.not_resume:
            cp   T_NEXT
            jr   nz,.keyword
.part:      call next_char                  ; each name of NEXT j,i closes one
            ld   (loop_end),hl
            dec  b
            ret  z
            jr   c,.keyword
            call skip_token
            call this_char
            cp   ','
            jr   z,.part
            jr   .keyword
.missing:   ld   a,ERROR_NEXT_MISSING
            jump error

; start_scan
; Out:      scan_line = the running line; B = 1
; Corrupts: DE
start_scan: ld   de,(basic_current_line)
            ld   (scan_line),de
            ld   b,1
            ret

; enter_scan_line: go to the end of the loop that was found.
; Out:      HL = loop_end
; Corrupts: nothing else
enter_scan_line:
            ld   hl,(scan_line)
            ld   (basic_current_line),hl
            ld   hl,(loop_end)
            ret

; open_loop: start the frame of the loop that ends at loop_end, in the place of any from an earlier run of it.
; Corrupts: AF, BC, DE, HL
open_loop:  ld   de,(loop_end)
            call find_loop
            call nc,set_frames
            jump push_word

; find_loop: search the frames made since the last GOSUB.
; In:       DE = the place where the loop ends
; Out:      HL = its frame and BC = the size; or carry
; Corrupts: A
find_loop:  ld   hl,(frames_top)
            ld   b,0
.frame:     dec  hl
            ld   a,(hl)
            cp   WHILE_FRAME
            ret  c                          ; a GOSUB's frame, or the bottom
            inc  hl
            ld   c,a
            sbc  hl,bc
            ld   a,(hl)
            cp   e
            jr   nz,.frame
            inc  hl
            ld   a,(hl)
            dec  hl
            cp   d
            jr   nz,.frame
            ret

; WHILE condition. It makes its frame, and leaves the test to its WEND.
do_while:   push hl
            call start_scan
.keyword:   call next_keyword
            jr   c,.missing
            cp   T_WHILE
            jr   nz,.not_while
            inc  b
.not_while: cp   T_WEND
            jr   nz,.keyword
            djnz .keyword
            call next_char
            ld   (loop_end),hl
            call open_loop
            pop  hl
            ld   b,WHILE_FRAME
            call close_frame
            call enter_scan_line
            jr   do_wend
.missing:   ld   a,ERROR_WEND_MISSING
            jump error

; WEND: evaluate the condition where it stands, and go on after it or after the WEND.
do_wend:    ex   de,hl
            call find_loop
            jr   c,.unexpected
            ld   a,c
            cp   WHILE_FRAME
            jr   nz,.unexpected
            push de
            ld   de,(basic_current_line)
            push de
            push hl
            add  hl,bc
            call set_frames                 ; drop the inner loops that were left by GOTO
            pop  hl
            push hl
            inc  hl
            call resume_frame
            call eval
            pace PACE_WEND
            call sign_of
            pop  de
            pop  bc
            jr   z,.finished
            pop  de
            ret                             ; into the loop's body
.finished:  ex   de,hl
            call set_frames
            ld   (basic_current_line),bc
            pop  hl
            ret
.unexpected:
            ld   a,ERROR_WEND
            jump error
