; IF, ON, GOSUB and RETURN, and the frames that GOSUB and the loops keep.
;
; Every frame ends with the place to go on from (word), that place's line (word) and the frame's size, which tells its kind.

FRAME_TAIL      equ 5
TAIL_LINE       equ 2                       ; offset
GOSUB_FRAME     equ 1+FRAME_TAIL            ; the cause: 0 for GOSUB, one of those below, or the low byte of an event's address
BREAK_GOSUB     equ 1
HELD_BREAK_GOSUB equ 2                      ; a break while DI was in force

; IF condition THEN line or statements [ELSE line or statements], or IF condition GOTO line
do_if:      call eval
            ld   a,(hl)
            cp   T_GOTO
            ld   a,T_THEN
            call nz,expect                  ; a GOTO stays, and is run as the first statement
            pace PACE_IF
            call sign_of
            jr   nz,.branch
            ld   b,1                        ; the IFs that wait for an ELSE
.token:     ld   a,(hl)
            or   a
            ret  z                          ; no ELSE: the line is done
            cp   T_IF
            jr   nz,.not_if
            inc  b
.not_if:    cp   T_ELSE
            jr   z,.else
            call skip_token
            jr   .token
.else:      inc  hl
            djnz .token
.branch:    call this_char
            call is_line_token
            jump z,do_goto
            cp   T_COLON+1
            jump execute                    ; as part of this statement, which RESUME relies on

do_else:    ld   a,(hl)                     ; run into, it ends the line
            or   a
            ret  z
            call skip_token
            jr   do_else

; ON n GOTO line,..., ON n GOSUB line,... or ON ERROR GOTO line
do_on:      cp   T_ERROR
            jump z,on_error
            call eval_byte
            ld   b,a
            ld   a,(hl)
            ld   c,a
            sub  T_GOSUB
            cp   T_GOTO-T_GOSUB+1
            assert T_GOTO == T_GOSUB+1,"no other token may lie between"
            jump nc,error_syntax
.entry:     call next_char
            dec  b                          ; 0 wraps, and so takes no entry
            jr   z,.chosen
            call line_number
            cp   ','
            jr   z,.entry
            ret                             ; too few entries: go on
.chosen:    ld   a,c
            cp   T_GOTO
            jump z,do_goto
            call line_target
            call skip_statement             ; RETURN comes back after the list
            jr   do_gosub.call

do_gosub:   call line_target
            if BASIC_VERSION == 10
            call skip_statement             ; listings put remarks here
            endif
.call:      xor  a

; gosub
; In:       DE = the address before the line to run, HL = where to return, A = the cause
gosub:      push de
            ld   c,a
            ld   a,GOSUB_FRAME
            ld   b,a
            call reserve
            ex   de,hl
            ld   (hl),c
            call write_tail
basic_gosub_entered:
            pop  de
            jump goto_line

; RETURN. It drops the subroutine's loops too.
do_return:  ld   hl,(frames_top)
.frame:     call frame_below
            ld   a,ERROR_RETURN
            jump z,error
            ld   a,c
            cp   GOSUB_FRAME
            jr   nz,.frame
            call set_frames
basic_gosub_returned:
            ld   a,(hl)                     ; the cause
            call resume_frame
            or   a
            ret  z                          ; a plain GOSUB
            push hl
            call finish_event
            pop  hl
            jump run_statement              ; an event came before its statement, not after

; frame_below
; In:       HL = the end of a frame
; Out:      HL = its start, BC = its size; zero if there is none
; Corrupts: A
frame_below:
            dec  hl
            ld   c,(hl)
            inc  hl
            xor  a
            ld   b,a
            sbc  hl,bc
            or   c
            ret

; close_frame: finish the frame that has been pushed so far.
; In:       HL = the place to go on from, in the running line; B = the frame's size
; Out:      HL = its end
; Corrupts: AF, DE
close_frame:
            ld   a,FRAME_TAIL
            call reserve
            ex   de,hl
            dec  hl

; write_tail: the same, once room has been reserved.
; In:       DE = the place to go on from, HL = the byte before the tail, B = the frame's size
; Out:      HL = the frame's end
; Corrupts: DE
write_tail: inc  hl                         ; store_next_word twice, without the calls
            ld   (hl),e
            inc  hl
            ld   (hl),d
            ld   de,(basic_current_line)
            inc  hl
            ld   (hl),e
            inc  hl
            ld   (hl),d
            inc  hl
            ld   (hl),b
            inc  hl

; set_frames: keep the frames up to HL.
; Corrupts: nothing
set_frames: ld   (frames_top),hl
            ld   (value_top),hl
            ret

; resume_frame: go back to a frame's place.
; In:       HL = the byte before its tail
; Out:      HL = the place, whose line is now the running one
; Corrupts: DE
resume_frame:
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            push de
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            ld   (basic_current_line),de
            pop  hl
            ret

; disown_direct_frames: a new command has overwritten the last, so frames that lead back to that must lead to Ready.
; Corrupts: AF, BC, DE, HL
disown_direct_frames:
            ld   hl,(frames_top)
.frame:     push hl
            call frame_below
            pop  ix
            ret  z
            ld   a,(ix-FRAME_TAIL+TAIL_LINE+1)
            or   a
            jr   nz,.frame                  ; its line is the program's
            ld   (ix-FRAME_TAIL),lo(zero_value) ; zeros read as the end of a line and of the program
            ld   (ix-FRAME_TAIL+1),hi(zero_value)
            jr   .frame
