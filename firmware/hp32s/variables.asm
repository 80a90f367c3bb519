; The variables. Only those that are not 0 take memory; they lie in the order of their letters, down from RAM_END, with i
; and the sums of statistics last.

; operand_variable: the letter of the instruction in command. For (i) it fails unless i is from 1 to 26.
; Out:      C field B and variable = its number
; Corrupts: A, B, D, D1
operand_variable:
        case command,2
        lc(2) OPERAND_MASK
        a=a&c b
        lc(2) INDIRECT
        ?a=c b goyes .indirect
        c=a b
.found: store variable,2
        rtn
.indirect:
        lc(2) INDEX
        call value_of
        b=a x
        a=0 s
        aslc
        aslc                    ; the first digit is in nibble 0, and the second in S
        ?b=0 x goyes .digits
        b=b-1 x
        ?b#0 x jump fail_invalid_index
        aslc
.digits:
        a=0 xs
        call from_bcd
        la(2) LETTERS
        ?c=0 b jump fail_invalid_index
        ?c<=a b goyes .found
        jump fail_invalid_index

; find_variable
; In:       C field B = its number
; Out:      carry set if it is there; D1 = its place, or the place that it would take; B = its bit of variable_map
; Corrupts: A, C
find_variable:
        a=c b
        csrb.f b
        csrb.f b
        p=c 0
        b=0 w
        b=b+1 p
        ?abit=0 0 goyes .twos
        b=b+b p
.twos:  ?abit=0 1 goyes .rank
        b=b+b p
        b=b+b p
.rank:  p= 8
        d0=(5) variable_map
        a=dat0 wp
        c=b wp
        c=c-1 wp
        d1=(5) RAM_END
        goto .test
.lower: c=a wp                  ; a number AND one less loses its lowest bit
        c=c-1 wp
.test:  d1=d1- 16
        a=a&c wp
        ?a#0 wp goyes .lower
        a=dat0 wp
        a=a&b wp
        ?a#0 wp goyes .done
.done:  p= 0
        rtn

; value_of
; In:       C field B = a variable's number
; Out:      A = its value
; Corrupts: B, C, D1
value_of:
        call find_variable
        a=0 w
        rtnnc
        a=dat1 w
        rtn

; store_variable: fails if it needs room that is not there.
; In:       A = a real; variable = which
; Out:      R3 = the real
; Corrupts: A, B, C, D, D1
store_variable:
        r3=a
        fetch variable,2
        call find_variable
        a=r3
        gonc .absent
        ?a=0 w goyes .remove
        dat1=a w
        rtn
.remove:
        call .toggle
        fetch_address variables
        d=c a
        c=c+con a,16
        dat0=c x
.raise: copy_d1
        ?c=d a rtnyes
        d1=d1- 16
        a=dat1 w
        d0=c
        dat0=a w
        goto .raise
.absent:
        ?a=0 w rtnyes
        call free_nibbles
        a=a-con a,16
        jumpc fail_memory_full
        call .toggle
        copy_d1
        d=c a
        fetch_address variables
        c=c-con a,16
        dat0=c x
.lower: d1=c
        ?c=d a goyes .store
        c=c+con a,16
        d0=c
        a=dat0 w
        dat1=a w
        goto .lower
.store: a=r3
        dat1=a w
        rtn
.toggle:
        c=0 w
        fetch variable_map,9
        a=c w
        a=a&b w
        c=c!b w
        c=c-a w
        dat0=c 9
        rtn

op_clear_sums:
        lc(4) FIRST_SUM<<8|LAST_SUM
        goto op_clear_variables.range
op_clear_variables:
        lc(4) 1<<8|INDEX
.range: r0=c                    ; the last lies lowest, so from there on least has to move
        store variable,2
        a=0 w
        call store_variable
        c=r0
        a=c a
        asr a
        asr a
        c=c-1 b
        ?c>=a b goyes .range
        rtn

op_store:
        call operand_variable
        call fetch_x
.store: call store_variable
        jump enable_lift

op_recall:
        call operand_variable
        call value_of
        jump push

op_store_with:
        call operand_variable
        call value_of
        fetch stack_x,16
        call arithmetic_by_code
        call fit
        goto op_store.store

op_recall_with:
        call operand_variable
        call value_of
        c=a w
        call fetch_x
        call arithmetic_by_code
        jump replace_x

; arithmetic_by_code: the operation of the STO or RCL in command, whose codes go up by &20 for + - * and /.
; In:       A and C = reals
; Out:      A,B = the long result; decimal mode
; Corrupts: C, D, R0
arithmetic_by_code:
        call unpack_operands
        call .operate
        jump limit_to_base
.operate:
        r0=c
        fetch command,3
        ?cbit=1 7 goyes .divide
        ?cbit=0 6 goyes .add
        ?cbit=0 5 goyes .subtract
        c=r0
        jump long_multiply
.add:   c=r0
        jump long_add
.subtract:
        c=r0
        jump long_subtract
.divide:
        c=r0
        jump long_divide
