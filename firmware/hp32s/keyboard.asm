; The interrupt handler, the key buffer and sleep.
;
; A key interrupts when it goes down while all others are up. Keys that come while another is held, and every release,
; are found by polling. ON cannot be masked and interrupts for as long as it is down; so for ON the handler returns by
; RTN, which leaves the chip believing that it is still in the handler, until end_on_key.

NAP_TICKS       equ SECOND/128

; interrupt: keeps every register and flag but R4.
interrupt:
        r4=c
        cd0ex
        store saved_d0,5
        c=p 0
        p= 1
        lc(1) 0
        gonc .mode
        lc(1) 1
.mode:  c=-c-1 p                ; F or E in hexadecimal mode, 9 or 8 in decimal
        sethex
        p= 0
        store saved_modes,2
        c=in
        ?cbit=0 ON_KEY_BIT goyes .matrix
        st=1 ON_DOWN
        assign TIMER,6,0        ; in case main is just about to sleep
        call restore_registers
        rtn
.matrix:
        ?st=1 POLLING jump .leave
        d0=(5) saved_bytes
        dat0=a b
        d0=d0+ 2
        c=b b
        dat0=c b
        d0=d0+ 2
        c=d b
        dat0=c b
        c=0 w                   ; all keys were up, or there would be no interrupt
        store keys_down,12
        call scan_keys
        d0=(5) saved_bytes
        a=dat0 b
        d0=d0+ 2
        c=dat0 b
        b=c b
        d0=d0+ 2
        c=dat0 b
        d=c b
.leave: call restore_registers
        rti

; restore_registers: undo the start of interrupt.
; Out:      C, D0, P, carry and mode
restore_registers:
        fetch saved_modes,2
        ?cbit=1 5 goyes .carry
        setdec
.carry: ?cbit=0 4 goyes .rest
.rest:  p=c 0
        fetch saved_d0,5
        d0=c
        c=r4
        rtn

; end_on_key: allow interrupts again, once ON is up.
; Out:      ST ON_DOWN is clear
end_on_key:
        st=0 ON_DOWN
        rti

; scan_keys: put each key that is newly down in the buffer, if there is room. Keeps SB.
; Out:      keys_down; ST KEY_WAITING is set if a key came; all key lines are driven
; Corrupts: field B of A, B and D; C
scan_keys:
        lc(2) 1
        d=c b                   ; the OUT line
        lc(2) 5
        b=c b                   ; the key's number
.line:  lc(5) keys_down+10
        c=c-b p
        c=c-b p
        assert (keys_down+10)%16 >= 10,"its bytes' addresses differ in one nibble only"
        d0=c
        c=0 x
        c=d b
        out=c
        c=in
        a=dat0 b
        dat0=c b
        a=-a-1 b
        a=a&c b
        p= 1
        b=0 p
.row:   a=a+a b
        gonc .next_row
        d0=(5) key_buffer
        p= 16-BUFFERED_KEYS
.slot:  c=dat0 b
        ?c=0 b goyes .free
        d0=d0+ 2
        p=p+1
        gonc .slot
        goto .next_row
.free:  c=b b
        dat0=c b
        st=1 KEY_WAITING
.next_row:
        p= 1
        b=b+1 p
        ?a#0 b goyes .row
        p= 0
        d=d+d b
        b=b-1 p
        gonc .line
        lc(3) ALL_KEY_LINES
        out=c
        rtn

; take_key: take the oldest key from the buffer.
; Out:      A field A = its number, or 0
; Corrupts: C
take_key:
        intoff
        case key_buffer,2
        c=0 w
        fetch key_buffer+2,2*BUFFERED_KEYS-2
        store key_buffer,2*BUFFERED_KEYS
        ?c#0 w goyes .more
        st=0 KEY_WAITING
.more:  inton
        rtn

; await_release: wait until all keys are up, or another has come.
; Out:      carry set if that other is ON
; Corrupts: A, B, C, D
await_release:
        st=1 POLLING
        goto .poll
.nap:   call nap
.poll:  call scan_keys
        c=0 w
        fetch keys_down,12
        ?c=0 w goyes .over
        ?st=1 KEY_WAITING goyes .over
        ?st=0 ON_DOWN goyes .nap
        st=0 POLLING
        rtnsc
.over:  st=0 POLLING
        rtncc

; nap: sleep for a moment, even with a key down.
; Corrupts: C
nap:    c=0 x
        out=c
        lc(6) NAP_TICKS
        call set_alarm
        shutdn
        rtn

; set_alarm
; In:       C = six nibbles: the timer's ticks until it wakes the CPU
; Corrupts: C
set_alarm:
        store TIMER,6
        assign TIMER_CONTROL,1,TIMER_RUN|TIMER_WAKE
        rtn

; await_key: sleep until a key or the alarm, unless a key is there already. Typein knows by the address asleep that the
; calculator waits for a key.
; Out:      ST KEY_WAITING or ON_DOWN is set if a key has come
await_key:
        ?st=1 KEY_WAITING rtnyes
        ?st=1 ON_DOWN rtnyes
        shutdn
asleep: rtn

; has_alarm_rung
; Out:      carry set if so
; Corrupts: C
has_alarm_rung:
        sreq?
        ?c#0 p rtnyes
        rtn
