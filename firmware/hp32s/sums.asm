; Gathering statistics. The six sums are the variables after i.

; What each sum gains is the product of these.
factors:
        dn ONE,ONE,X,ONE,Y,ONE,X,X,Y,Y,X,Y
        assert ONE < SHORT_OPERANDS && Y < SHORT_OPERANDS,"a factor takes one nibble"

; All six sums change, or none. So if room is short they are first worked out only to see whether they fit; and those
; that are there already are stored before the others, since one that becomes 0 may have to make room.
op_accumulate:
        st=0 SUBTRACTING
        fetch command,1
        ?cbit=1 0 goyes .room
        st=1 SUBTRACTING
        assert OP_SIGMA_PLUS%2 == 1 && OP_SIGMA_MINUS%2 == 0
.room:  lc(2) FIRST_SUM
        call find_variable
        ad1ex
        a=a+con a,16
        fetch variables,3
        a=a-c x
        b=a x                   ; what the sums take now
        call free_nibbles
        c=a x
        c=c+b x
        store sums_room,3
        la(3) 16*(LAST_SUM-FIRST_SUM+1)
        ?c>=a x goyes .fits
        assign variable,2,FIRST_SUM
.measure:
        call new_sum
        ?a=0 w goyes .measured
        fetch sums_room,3
        c=c-con x,16
        dat0=c x
.measured:
        call next_sum
        gonc .measure
        fetch sums_room,3
        c=c+c x
        jumpc fail_memory_full
.fits:  fetch sums_map,2
        store sums_before,2
        call .store_some
        fetch sums_before,2
        c=-c-1 b
        call .store_some
        lc(2) FIRST_SUM
        call value_of
        call unpack
        call replace_x
        jump disable_lift
.store_some:
        store sums_due,2
        assign variable,2,FIRST_SUM
.next:  fetch sums_due,2
        a=c b
        csrb.f b
        dat0=c b
        ?abit=0 0 goyes .stored
        call new_sum
        call store_variable
.stored:
        call next_sum
        gonc .next
        rtn

; next_sum
; In, Out:  variable
; Out:      carry set after the last
; Corrupts: A, C
next_sum:
        case variable,2
        a=a+1 b
        dat0=a b
        lc(2) LAST_SUM
        ?a>c b rtnyes
        rtn

; new_sum
; In:       variable = a sum; ST SUBTRACTING
; Out:      A = what it becomes, as a real
; Corrupts: B, C, D, U, D1
new_sum:
        fetch_number variable,2
        d=c a
        call value_of
        lc(5) factors-2*FIRST_SUM
        c=c+d a
        c=c+d a
        d1=c
        call unpack
        st=0 LOW_PART
        call add_part
        d1=d1- 2
        st=1 LOW_PART
        call add_part
        jump fit
