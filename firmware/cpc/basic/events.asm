; Timers, sound queue events and ESC. All are synchronous events of the kernel, which keeps their order and counts.
; A handler in BASIC runs as a GOSUB, and its event is done only when that returns.

TIMERS          equ 4
EVENTS_HELD_BIT equ 5                       ; of the kernel's priority, after KL EVENT DISABLE
FIRST_EVENT     equ event_blocks+TICKER_PART

; reset_events: stop sound and timers, and let ESC break.
; Corrupts: AF, BC, DE, HL
reset_events:
            call SOUND_RESET
            ld   hl,event_blocks
            ld   b,TIMERS
.timer:     push hl
            call KL_DEL_TICKER
            pop  hl
            ld   de,EVENT_STRIDE
            add  hl,de
            djnz .timer
            call KL_SYNC_RESET
            ld   hl,FIRST_EVENT
            ld   de,.classes
.event:     ld   a,(de)
            or   a
            jr   z,arm_break
            push de
            ld   b,a
            ld   c,0
            ld   de,note_break.done         ; a RET: run_events starts the handler itself
            call KL_INIT_EVENT
            ld   de,EVENT_STRIDE-EVENT_PART
            add  hl,de
            pop  de
            inc  de
            jr   .event
.classes:   db   1<<1,2<<1,4<<1,8<<1        ; the priorities of timers 0-3
            db   4<<1,4<<1,4<<1,0           ; the sound queues rank with timer 2

; arm_break
; Corrupts: AF, BC, DE
arm_break:  push hl
            ld   de,note_break
            ld   c,0
            call KM_ARM_BREAK
            pop  hl
            ret

; note_break: the routine of the break event.
note_break: ld   hl,break_pressed
            ld   (hl),1
.done:      ret

; run_events: deal with the events that wait. It does not return if one has a handler in BASIC; in direct mode those are dropped.
; Corrupts: all
run_events: call KL_NEXT_SYNC               ; which raises the kernel's priority to the event's
            ret  nc
            ld   c,a
            ld   a,h
            cp   hi(FIRST_EVENT)
            jr   nz,.foreign                ; machine code's event, or the break
            ld   a,l                        ; the frame's cause
            sub  lo(FIRST_EVENT)
            cp   EVENT_COUNT*EVENT_STRIDE
            jr   nc,.foreign
            call is_direct
            jr   z,.finish
            ld   a,l
            ld   de,EVENT_PART-1
            add  hl,de
            call next_word                  ; the handler
            inc  hl
            ld   (hl),c                     ; the old priority, for finish_event
.handle:    ld   hl,(statement_start)
            jump gosub
.foreign:   push hl
            push bc
            call KL_DO_SYNC
            pop  bc
            pop  hl
.finish:    ld   a,c
            push bc
            call KL_DONE_SYNC
            pop  bc
            ld   hl,break_pressed
            srl  (hl)
            call c,pause
            jr   run_events

; pause: after one ESC, wait for a key. A second ESC breaks, or calls the handler with events held and ESC still disarmed.
; In:       C = the kernel's event priority
; Corrupts: all
pause:      ld   e,c
            call TXT_CUR_ON
            call SOUND_HOLD
            push af                         ; carry if it was playing
.typed_ahead:
            call KM_READ_KEY                ; keys pressed before the ESC must not end the pause
            jr   nc,.answer
            xor  CHAR_BREAK_MARK
            jr   nz,.typed_ahead
.answer:    call KM_WAIT_CHAR
            ld   d,a
            xor  CHAR_ESCAPE
            call TXT_CUR_OFF
            jr   nz,.go_on
            ld   a,(break_handler+1)
            or   a
            call nz,is_direct
            jump z,break_program
.go_on:     pop  af
            push de
            call c,SOUND_CONTINUE
            pop  bc
            ld   a,b
            cp   ' '
            jr   z,.resume                  ; a space is used up
            cp   CHAR_ESCAPE
            jr   z,.handler
            call KM_CHAR_RETURN             ; any other key is the program's to read
.resume:    jump arm_break
.handler:   call KL_EVENT_DISABLE
            bit  EVENTS_HELD_BIT,c
            ld   de,(break_handler)
            ld   a,BREAK_GOSUB
            jr   z,run_events.handle
            inc  a                          ; HELD_BREAK_GOSUB
            jr   run_events.handle

; finish_event: a handler has returned.
; In:       A = the cause in its frame
; Corrupts: AF, BC, DE, HL
finish_event:
            cp   HELD_BREAK_GOSUB+1
            jr   nc,.event
            dec  a
            call z,KL_EVENT_ENABLE          ; unless DI was in force before the break
            jump arm_break
.event:     ld   l,a
            ld   h,hi(FIRST_EVENT)
            push hl
            ld   de,EVENT_PART+2
            add  hl,de
            ld   a,(hl)                     ; the old priority
            pop  hl
            jp   KL_DONE_SYNC

; yield_to_events: for a statement that waits. If an event has come, the statement starts again after it.
; Corrupts: AF
yield_to_events:
            call KL_POLL_SYNCHRONOUS
            ret  nc
            jump retry_statement

; ON BREAK STOP, ON BREAK CONT or ON BREAK GOSUB line
do_on_break:
            ld   de,0
            ld   a,T_STOP
            call accept
            jr   z,.set
            if BASIC_VERSION == 11
            ld   a,T_CONT
            call accept
            ld   de,KM_DISARM_BREAK
            jr   z,do_ei.call
            endif
            call gosub_target
.set:       ld   (break_handler),de
            jump arm_break

; gosub_target: read `GOSUB line`.
; Out:      DE = the address before the line
; Corrupts: AF
gosub_target:
            ld   a,T_GOSUB
            call expect
            jump line_target

do_di:      ld   de,KL_EVENT_DISABLE
            jr   do_ei.call
do_ei:      ld   de,KL_EVENT_ENABLE
.call:      jump call_keeping_text

; AFTER ticks[,timer] GOSUB line, and EVERY likewise
do_after:   call eval_ticks
            ld   bc,0                       ; no recharge
            jr   set_timer
do_every:   call eval_ticks
            ld   b,d
            ld   c,e

; set_timer: the rest of both, as a statement.
; In:       DE = the first wait, BC = the later ones
set_timer:  push de
            ld   a,TIMERS
            call next_optional
            jr   c,.chosen
            xor  a
.chosen:    call set_handler
            ex   (sp),hl
            ex   de,hl
            call KL_ADD_TICKER
            pop  hl
            ret

; eval_ticks: evaluate a time, which must not be negative.
; Out:      DE
; Corrupts: AF
eval_ticks: call eval_integer
            bit  7,d
            ret  z
            jump error_argument

; set_handler: read `GOSUB line` for an event.
; In:       A = the event's index
; Out:      DE = its ticker block
; Corrupts: AF
set_handler:
            push af
            call gosub_target
            pop  af
            push hl
            call ticker_block
            push hl
            ld   a,TICKER_PART+EVENT_PART-1
            call add_a_to_hl
            call store_next_word
            pop  de
            pop  hl
            ret

; ticker_block
; In:       A = an event's index
; Out:      HL = its ticker block
; Corrupts: AF
ticker_block:
            add  a,a
            add  a,a
            add  a,a
            add  a,a
            ld   hl,event_blocks
            jump add_a_to_hl
            assert EVENT_STRIDE == 16,"ticker_block shifts by 4"

; REMAIN(timer), which also stops it.
fn_remain:  call to_byte
            cp   TIMERS
            jump nc,error_argument
            call ticker_block
            call KL_DEL_TICKER
            ld   c,INTEGER
            ret  c
            ld   de,0                       ; it was idle
            ret

; ON SQ(channel) GOSUB line
do_on_sq:   call eval_bracket
            call to_channel
            push af
            srl  a                          ; 1, 2, 4 become 0, 1, 2
            add  a,TIMERS
            call set_handler
            pop  af
            push hl
            ld   hl,TICKER_PART
            add  hl,de
            call SOUND_ARM_EVENT
            pop  hl
            ret
