; Evaluating expressions, and the arguments of statements.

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
.operator:  pop  af
            ld   b,a
            ld   a,(hl)
            sub  T_GREATER
            ret  c
            cp   T_NOT-T_GREATER
            ret  nc
            push hl
            ld   h,hi(ranks)
            add  a,lo(ranks)
            ld   l,a
            ld   a,(hl)
            pop  hl
            cp   b
            ret  c
            push bc
            ld   b,a
            bit  REAL_BIT,c
            call nz,push_value
            push de
            ld   d,c
            ld   e,(hl)
            push de
            inc  b
            call next_char
            call eval_from_rank
            ld   a,c
            ld   ixl,a
            pop  bc
            ld   a,c
            ld   c,ixl
            ex   (sp),hl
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
            jr   c,.constant
            cp   CHAR_QUOTE
            jump z,string_constant
            cp   T_FUNCTION
            jump z,call_function
            cp   '('
            jump z,eval_bracket
            cp   T_MID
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
            jr   z,operand
            cp   T_NOT
            jump nz,error_syntax
            ld   b,RANK_COMPARE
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
.minus:     ld   b,RANK_POWER
            call eval_from_rank
            push hl
            call negate_value
            pop  hl
            ret
.name:      cp   T_INTEGER_NAME
            ld   a,ERROR_OPERAND
            jump c,error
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
            bit  0,c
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
            sub  T_ZERO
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
.real:      inc  hl
            ld   d,h
            ld   e,l
            ld   c,REAL
            ld   a,c
            call add_a_to_hl
            jump next_char
.line:      call line_number
            jump unsigned_result

; eval_as: evaluate an expression and convert it.
; In:       C = the type wanted
; Out:      the value
; Corrupts: AF
eval_as:    push bc
            call eval
            ld   a,c
            pop  bc
            push bc
            ld   b,c
            ld   c,a
            call convert
            pop  bc
            ret

; eval_integer, eval_address: evaluate a signed integer, or one from -32768 to 65535.
; Out:      DE
; Corrupts: AF
eval_integer:
            push bc
            call eval
            call to_integer
            pop  bc
            ret
eval_address:
            push bc
            call eval
            call to_address
            pop  bc
            ret

; next_byte, eval_byte: evaluate a number from 0 to 255. The first takes a comma before it, as do all next_...
; Out:      A
; Corrupts: F
next_byte:  call expect_comma
eval_byte:  push de
            call eval_integer
            call byte_in_de
            pop  de
            ret

; next_count, eval_count: the same from 1 to 255.
; Out:      A
; Corrupts: F
next_count: call expect_comma
eval_count: call eval_byte
            or   a
            ret  nz
            jump error_argument

; next_below, eval_below: the same from 0 to A-1. Sets carry.
; Out:      A
; Corrupts: F
next_below: push af
            call expect_comma
            pop  af
eval_below: push bc
            ld   b,a
            call eval_byte
            cp   b
            pop  bc
            ret  c
            jump error_argument

; next_optional, eval_optional: the same for an argument that may be left empty, or left off with its comma.
; Out:      carry and A = the number, or no carry
; Corrupts: AF
next_optional:
            push af
            call skip_comma
            jr   nz,eval_optional.absent
            pop  af
eval_optional:
            push af
            call is_argument
            jr   nc,.absent
            pop  af
            jr   eval_below
.absent:    pop  af
            or   a
            ret

; is_argument
; Out:      carry unless HL is at a comma or the end of the statement
; Corrupts: A
is_argument:
            ld   a,(hl)
            cp   ','
            ret  z
            cp   T_COLON+1
            ccf
            ret

; to_byte, byte_in_de: insist that a value, or the integer in DE, is from 0 to 255.
; Out:      A = E = it
; Corrupts: F
to_byte:    call to_integer
byte_in_de: ld   a,d
            or   a
            ld   a,e
            ret  z
            jump error_argument

; eval_string: evaluate a string. A temporary one is held until it is released.
; Out:      DE = its descriptor
; Corrupts: AF
eval_string:
            push bc
            call eval
            call need_string
            pop  bc
            ret

; need_string: insist that C is STRING.
; Corrupts: F
need_string:
            bit  STRING_BIT,c
            ret  nz
            jump error_type

; reserve: take bytes on the stack of frames and values.
; In:       A = how many
; Out:      DE = the first
; Corrupts: AF
reserve:    push hl
            ld   hl,(value_top)
            push hl
            ld   e,a
            ld   d,0
            add  hl,de
            ld   (value_top),hl
            ld   de,&10000-frames_top
            add  hl,de
            pop  de
            pop  hl
            ret  nc
            jump error_memory

; push_byte: put A on that stack.
; Corrupts: F, DE
push_byte:  push af
            ld   a,1
            call reserve
            pop  af
            ld   (de),a
            ret

; push_word, push_value: put DE, or a value, on that stack.
; Out:      DE = its place there
; Corrupts: AF; push_word C
push_word:  ld   c,INTEGER
push_value: push hl
            push de
            ld   a,c
            inc  a
            call reserve
            ex   de,hl
            ex   (sp),hl
            ex   de,hl
            pop  hl
            push hl
            call store_value
            pop  de
            pop  hl
            ret

; store_value
; In:       a value; HL = where a value of its type goes
; Corrupts: AF, DE, HL
store_value:
            bit  REAL_BIT,c
            jr   nz,.real
            bit  STRING_BIT,c
            jump nz,store_string
            ld   (hl),e
            inc  hl
            ld   (hl),d
            ret
.real:      ex   de,hl
; copy_real
; In:       HL = from, DE = to
; Out:      both moved past it
; Corrupts: F
copy_real:  push bc
            rept 5
            ldi
            endr
            pop  bc
            ret
