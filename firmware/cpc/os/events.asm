; Events, the timer lists that kick them, and the clock.
; An event block is: link (2), count, class, routine (2), ROM byte.

KL_NEAR             equ &01         ; class bits
KL_NORMAL_HELD_BIT  equ 5           ; set in kl_priority, it ranks above every normal event and below every express one
KL_EXPRESS          equ &40
KL_ASYNCHRONOUS     equ &80
KL_MOST_KICKS       equ 127
KL_DISARMED         equ &C0
KL_INTERRUPTS_A_SCAN    equ 6
KL_LONGEST_SCAN_WAIT    equ 127

; kl_serve_interrupt: the rest of an interrupt that has work to do. It runs on a stack of its own, since the program's may
; be small or lie under the lower ROM, and with the usual register sets, so that event routines can call the firmware.
; In:       the program's registers in the alternate set, D = its ROM state
; Corrupts: AF', DE', HL'
kl_serve_interrupt:
            ld   hl,kl_depth
            ld   a,(hl)
            ld   e,a
            inc  (hl)
            ld   hl,0
            add  hl,sp
            or   a
            jr   nz,.nested
            ld   sp,kl_interrupt_stack
.nested:    push hl
            push de
            ex   af,af'
            exx
            push af
            push bc
            push de
            push hl
            call kl_run_timers
            ld   a,(kl_depth)
            dec  a
            call z,kl_run_async_queue
            di
            pop  hl
            pop  de
            pop  bc
            pop  af
            exx
            ex   af,af'
            pop  de
            ld   a,e
            ld   (kl_depth),a
            pop  hl
            ld   sp,hl
            ld   a,d
            jp   kl_leave

; kl_run_timers: do what is due at this interrupt: flyback events, fast tickers, the inks, sound, the keys and tickers. The
; inks come after the fast tickers because split-screen routines look for flyback, and only 384 us of it are left.
; Corrupts: AF, BC, DE, HL
kl_run_timers:
            ld   a,IO_PPI_B
            in   a,(0)
            rra
            push af
            ld   hl,(kl_frame_list)
            call c,kl_kick_list
            ld   hl,(kl_fast_list)
            call kl_kick_list
            pop  af
            ld   hl,(kl_ink_list)
            call c,kl_kick_list
            ld   a,(snd_active)
            or   a
            call nz,snd_interrupt
            ld   hl,kl_scan_countdown
            ld   a,(hl)
            dec  a
            ret  p
            ld   (hl),KL_INTERRUPTS_A_SCAN
            if   BASIC_VERSION == 11
            call KM_SCAN_KEYS
            else
            call km_scan_keys
            endif
            ld   hl,(kl_ticker_list)
.ticker:    ld   a,h                ; a ticker block is: link, count, reload, event
            or   a
            ret  z
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            push de
            call kl_count_ticker
            pop  hl
            jr   .ticker

; kl_count_ticker: count a ticker down, unless it has stopped; at 0, reload it and kick its event.
; In:       HL -> its count
; Corrupts: AF, BC, DE, HL
kl_count_ticker:
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            ld   a,d
            or   e
            ret  z
            dec  de
            ld   (hl),d
            dec  hl
            ld   (hl),e
            ld   a,d
            or   e
            ret  nz
            ld   d,h
            ld   e,l
            inc  hl
            inc  hl
            ldi
            ldi
            jr   kl_kick

; kl_kick_list: kick the event of every block in a list.
; In:       HL = the first block
; Corrupts: AF, BC, DE, HL
kl_kick_list:
            ld   a,h
            or   a
            ret  z
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            push de
            call kl_kick
            pop  hl
            jr   kl_kick_list

; KL EVENT: kick an event. Interrupts stay on or off, so an interrupt routine may call this address directly.
; In:       HL = event block
; Corrupts: AF, BC, DE, HL
kl_event:   ld   a,i
            jp   pe,.known
            ld   a,i                ; an NMOS Z80 reads "off" if an interrupt follows the instruction at once
.known:     push af
            di
            call kl_kick
            pop  af
            ret  po
            ei
            ret

; kl_kick: the same, with interrupts off.
; Corrupts: AF, BC, DE, HL
kl_kick:    ld   d,h
            ld   e,l
            inc  hl
            inc  hl
            ld   a,(hl)
            cp   KL_MOST_KICKS
            ret  nc                 ; full or disarmed
            inc  (hl)
            or   a
            ret  nz                 ; already queued or running
            inc  hl
            ld   a,(hl)
            add  a,a
            jump nc,kl_queue_synchronous
            ld   hl,kl_async_queue
            jp   p,kl_append
            ex   de,hl
.express:   call kl_run_once
            jr   nz,.express
            ret

; kl_run_async_queue: run the normal asynchronous events, with interrupts on, until none is left.
; Out:      interrupts off
; Corrupts: AF, BC, DE, HL
kl_run_async_queue:
            di
            ld   hl,(kl_async_queue)
            ld   a,h
            or   a
            ret  z
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            ld   (kl_async_queue),de
            inc  hl
            ld   a,(hl)
            dec  hl
            dec  hl
            dec  a
            cp   KL_MOST_KICKS
            jr   nc,kl_run_async_queue ; disarmed while it waited
.again:     ei
            call kl_run_once
            jr   nz,.again
            jr   kl_run_async_queue

; kl_run_once: run an event's routine, and count that kick off.
; In:       HL = event block
; Out:      nz if kicks remain; interrupts off
; Corrupts: AF, BC, DE
kl_run_once:
            push hl
            call kl_do_sync
            pop  hl

; kl_count_kick: count a kick off. A count of 0 or below stays.
; In:       HL = event block
; Out:      nz if kicks remain; interrupts off
; Corrupts: AF, DE
kl_count_kick:
            di
            ld   d,h
            ld   e,l
            inc  de
            inc  de
            ld   a,(de)
            dec  a
            cp   KL_MOST_KICKS
            jr   nc,.none
            ld   (de),a
            or   a
            ret
.none:      xor  a
            ret

; KL DO SYNC: run an event's routine. A near one gets DE -> byte 5 of the block, a far one HL -> byte 4.
; In:       HL = event block
; Corrupts: AF, BC, DE, HL
kl_do_sync: inc  hl
            inc  hl
            inc  hl
            ld   a,(hl)
            inc  hl
            rra
            jp   nc,kl_far_icall
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            ex   de,hl
            jp   (hl)

; KL NEXT SYNC: take the next synchronous event, if it ranks above the present priority, and adopt its priority.
; Out:      cy, HL = event block, A = the previous priority; nc if none
; Corrupts: AF, DE, HL
kl_next_sync:
            di
            call kl_poll_synchronous
            jr   nc,.done
            ld   hl,(kl_sync_queue)
            push hl
            push af
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            ld   (kl_sync_queue),de
            inc  hl
            inc  hl
            ld   a,(hl)
            or   KL_NEAR            ; so that the way of calling does not rank
            ld   (kl_priority),a
            pop  af
            pop  hl
.done:      ei
            ret

; KL DONE SYNC: finish a synchronous event.
; In:       A, HL from KL NEXT SYNC
; Corrupts: AF, BC, DE, HL
kl_done_sync:
            ld   (kl_priority),a
            call kl_count_kick
            ex   de,hl
            call nz,kl_queue_synchronous
            ei
            ret

; kl_queue_synchronous: queue an event behind all those of its priority or above.
; In:       DE = event block; interrupts off
; Corrupts: AF, BC, HL
kl_queue_synchronous:
            ld   hl,kl_sync_queue
            push hl
            call kl_unlink          ; it may have been set up afresh while it was queued
            ld   hl,3
            add  hl,de
            ld   c,(hl)
            res  0,c
            pop  hl
.next:      push hl
            call kl_follow_link
            jr   z,.here
            push hl
            inc  hl
            inc  hl
            inc  hl
            ld   a,(hl)
            pop  hl
            cp   c
            jr   c,.here
            pop  af
            jr   .next
.here:      pop  hl
            jump kl_insert

; KL SYNC RESET: forget all synchronous events.
; Corrupts: HL
kl_sync_reset:
            ld   hl,0
            ld   (kl_sync_pending),hl
            assert kl_priority == kl_sync_pending + 1,"one store clears both"
            ret

; KL EVENT DISABLE, KL EVENT ENABLE: hold back normal synchronous events, or let them go.
; Corrupts: HL
kl_event_disable:
            ld   hl,kl_priority
            set  KL_NORMAL_HELD_BIT,(hl)
            ret
kl_event_enable:
            ld   hl,kl_priority
            res  KL_NORMAL_HELD_BIT,(hl)
            ret

; KL DISARM EVENT: make an event ignore kicks.
; In:       HL = event block
; Corrupts: nothing
kl_disarm_event:
            inc  hl
            inc  hl
            ld   (hl),KL_DISARMED
            dec  hl
            dec  hl
            ret

; KL INIT EVENT: fill in an event block. It is disarmed meanwhile, in case it is in a list already.
; In:       HL = block, B = class, C = ROM byte, DE = routine
; Out:      HL = just past the block
; Corrupts: nothing
kl_init_event:
            call kl_disarm_event
            inc  hl
            inc  hl
            push hl                 ; the count
            inc  hl
            ld   (hl),b
            inc  hl
            call kl_put_word
            ld   (hl),c
            inc  hl
            ex   (sp),hl
            ld   (hl),0
            pop  hl
            ret

; kl_init_timer: the same for the event in a flyback or fast ticker block.
; In:       HL = that block, and BC, DE as above
; Corrupts: nothing
kl_init_timer:
            push hl
            inc  hl
            inc  hl
            call kl_init_event
            pop  hl
            ret

; KL NEW FRAME FLY, KL NEW FAST TICKER: as kl_init_timer, then add. KL ADD FRAME FLY, KL ADD FAST TICKER: just add.
; In:       HL = block
; Corrupts: AF, DE, HL
kl_new_frame_fly:
            call kl_init_timer
kl_add_frame_fly:
            ld   de,kl_frame_list
            jr   kl_add_block
kl_new_fast_ticker:
            call kl_init_timer
kl_add_fast_ticker:
            ld   de,kl_fast_list

; kl_add_block: add a block to a list.
; In:       HL = block, DE = list
; Corrupts: AF, DE, HL
kl_add_block:
            ex   de,hl
            di
            call kl_append
            ei
            ret

; KL ADD TICKER: start a ticker.
; In:       HL = block, DE = first count, BC = reload
; Corrupts: AF, DE, HL
kl_add_ticker:
            push bc
            push de
            ex   de,hl
            ld   hl,kl_ticker_list
            di
            call kl_append
            ex   de,hl
            call kl_get_word        ; past the link
            pop  de
            call kl_put_word
            pop  de
            call kl_put_word
            ei
            ret

; KL DEL TICKER: stop a ticker.
; In:       HL = block
; Out:      cy, DE = its count; nc if it was not listed
; Corrupts: AF, DE, HL
kl_del_ticker:
            ld   de,kl_ticker_list
            call kl_delete_block
            ex   de,hl
            inc  hl
            inc  hl
            jp   kl_get_word

; KL DEL SYNCHRONOUS (which also disarms), KL DEL FRAME FLY, KL DEL FAST TICKER.
; In:       HL = block
; Corrupts: AF, DE, HL
kl_del_synchronous:
            call kl_disarm_event
            ld   de,kl_sync_queue
            jr   kl_delete_block
kl_del_frame_fly:
            ld   de,kl_frame_list
            jr   kl_delete_block
kl_del_fast_ticker:
            ld   de,kl_fast_list

; kl_delete_block: take a block out of a list, with interrupts off meanwhile.
; In:       HL = block, DE = list
; Out:      cy if it was listed; DE = block
; Corrupts: AF, HL
kl_delete_block:
            ex   de,hl
            di
            call kl_unlink
            ei
            ret

; kl_follow_link: fetch a link, or any word.
; In:       HL -> a link
; Out:      HL = the block that it leads to; z at the end of the list
; Corrupts: AF
kl_follow_link:
            ld   a,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            ld   a,h
            or   a
            ret

; kl_find_link: look for a block in a list.
; In:       HL = list, DE = block
; Out:      cy, HL -> the link that leads to it; or nc, HL -> the last link
; Corrupts: AF
kl_find_link:
            push hl
            call kl_follow_link
            jr   z,.done
            sbc  hl,de
            add  hl,de
            scf
            jr   z,.done
            pop  af
            jr   kl_find_link
.done:      pop  hl
            ret

; kl_append: add a block at the end of a list, unless it is in it.
; In:       HL = list, DE = block
; Corrupts: AF, HL
kl_append:  call kl_find_link
            ret  c

; kl_insert: link a block in.
; In:       HL -> the link after which the block at DE goes
; Corrupts: A, HL
kl_insert:  ld   a,(hl)
            ld   (de),a
            ld   (hl),e
            inc  hl
            inc  de
            ld   a,(hl)
            ld   (de),a
            dec  de
            ld   (hl),d
            ret

; kl_unlink: take a block out of a list, if it is there.
; In:       HL = list, DE = block
; Out:      cy if it was in the list
; Corrupts: AF, HL
kl_unlink:  call kl_find_link
            ret  nc
            ld   a,(de)
            ld   (hl),a
            inc  hl
            inc  de
            ld   a,(de)
            ld   (hl),a
            dec  de
            ret

; KL CHOKE OFF: empty every event queue and timer list, and say what to restart if a load then fails.
; Out:      B = the foreground ROM and DE = its entry, or both 0 (BASIC) for a program in RAM, which the load may spoil; C =
;           the ROM byte for starting a program in RAM
; Corrupts: AF, HL
kl_choke_off:
            di
            ld   hl,kl_frame_list
            ld   b,kl_choked_end - kl_frame_list
            call kl_zero_bytes
            ei
            ld   c,KL_BOTH_OFF
            ld   d,b
            ld   e,b
            ld   a,(kl_program + 2)
            cp   KL_BOTH_ON
            ret  nc
            ld   b,a
            ld   de,(kl_program)
            ret

; KL TIME PLEASE.
; Out:      DEHL = the time in 1/300 s
; Corrupts: nothing
kl_time_please:
            ld   hl,kl_time
            di
            call kl_get_pair
            ei
            ex   de,hl
            ret

; KL TIME SET.
; In:       DEHL = the time
; Corrupts: AF
kl_time_set:
            di
            ld   (kl_time),hl
            ld   (kl_time + 2),de
            xor  a
            ld   (kl_time + 4),a
            ei
            ret
