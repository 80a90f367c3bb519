; Evaluating expressions.

; Each operator takes, as its right side, all operators of a higher rank.
RANK_COMPARE    equ 3
RANK_POWER      equ 8
ranks:      db   3,3,3,3,3,3                ; > = >= < <> <=
            db   4,4,7,7,8,6                ; + - * / ^ \
            db   2,5,1,0                    ; AND MOD OR XOR
            assert hi(ranks) == hi($),"ranks must lie in one page, so this file comes first"

; eval: evaluate an expression.
; Out:      the value
; Corrupts: AF, B
eval:       ld   b,0

; eval_from_rank: evaluate as far as the first operator of a rank below B.
; Out:      the value
; Corrupts: AF, B
eval_from_rank:
            ex   de,hl                      ; all nesting comes this way
            ld   hl,&10000-STACK_LIMIT
            add  hl,sp
            jump nc,error_memory
            ex   de,hl
            push bc
            call operand
.operator:  pop  af                         ; the lowest rank to take
            ld   b,a
            ld   a,(hl)
            sub  T_GREATER
            ret  c                          ; no operator follows
            cp   T_NOT-T_GREATER
            ret  nc
            push hl
            ld   h,hi(ranks)
            add  a,lo(ranks)
            ld   l,a
            ld   a,(hl)
            pop  hl
            cp   b
            ret  c                          ; it binds too loosely: a caller takes it
            push bc
            ld   b,a
            bit  REAL_BIT,c
            call nz,push_value              ; the right side will overwrite the accumulator
            push de                         ; the left value,
            ld   d,c
            ld   e,(hl)
            push de                         ; its type and the operator
            inc  b                          ; equal ranks go from left to right
            call next_char
            call eval_from_rank
            ld   a,c
            ld   ixl,a                      ; the right type, while the stack is unloaded
            pop  bc
            ld   a,c
            ld   c,ixl
            ex   (sp),hl                    ; the left value for the text pointer
            call apply_operator
            pop  hl
            jr   .operator

; operand: evaluate a variable, constant, function or bracket, with any sign or NOT before it.
; Out:      the value
; Corrupts: AF, B
operand:    ld   a,(hl)
            cp   T_ZERO
            jr   c,.name
            cp   ' '
            jr   c,.constant                ; the number tokens lie between the names and the space
            cp   CHAR_QUOTE
            jump z,string_constant
            cp   T_FUNCTION
            jump z,call_function
            cp   '('
            jump z,eval_bracket
            cp   T_MID                      ; its token is a statement's, since it is one too
            jump z,fn_mid
            cp   T_FN
            jump z,call_user_function
            cp   T_ERL
            jump z,fn_erl
            ld   b,a
            call next_char
            ld   a,b
            cp   T_MINUS
            jr   z,.minus
            cp   '@'
            jump z,address_of
            cp   T_PLUS
            jr   z,operand                  ; a plus does nothing, even to a string
            cp   T_NOT
            jump nz,error_syntax
            ld   b,RANK_COMPARE             ; NOT a=b is NOT (a=b)
            call eval_from_rank
            call to_integer
            ld   a,d
            cpl
            ld   d,a
            ld   a,e
            cpl
            ld   e,a
            ret
.constant:  call constant
            bit  REAL_BIT,c
            ret  nz
            pace PACE_INTEGER_CONSTANT
            ret
.minus:     ld   b,RANK_POWER               ; -2^2 is -4
            call eval_from_rank
            push hl
            call negate_value
            pop  hl
            ret
.name:      cp   T_INTEGER_NAME
            ld   a,ERROR_OPERAND
            jump c,error                    ; the statement has ended
            call find_variable
            bit  STRING_BIT,c
            jump nz,pace_string
            bit  REAL_BIT,c
            ret  nz
            pace PACE_INTEGER_VARIABLE

; fetch_value
; In:       DE = where a value of type C is stored
; Out:      the value
; Corrupts: AF
fetch_value:
            bit  INTEGER_BIT,c
            ret  z
            ex   de,hl
            ld   a,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            ex   de,hl
            ret

; eval_bracket: evaluate an expression in round brackets. Otherwise as eval.
eval_bracket:
            call expect_open
            call eval
            jump expect_close

; constant: read a number token.
; Out:      the value
; Corrupts: AF
constant:   ld   a,(hl)
            ld   c,INTEGER
            ld   d,0
            cp   T_BYTE
            jr   z,.byte
            jr   nc,.long
            sub  T_ZERO                     ; a digit is its own token
            ld   e,a
            jump next_char
.byte:      inc  hl
            ld   e,(hl)
            jump next_char
.long:      cp   T_REAL
            jr   z,.real
            cp   T_LINE_ADDRESS
            jr   nc,.line
            call next_word
            jump next_char
.real:      inc  hl                         ; it is used where it lies in the text
            ld   d,h
            ld   e,l
            ld   c,REAL
            ld   a,c
            call add_a_to_hl
            jump next_char
.line:      call line_number                ; as in ERL=10
            jump unsigned_result
