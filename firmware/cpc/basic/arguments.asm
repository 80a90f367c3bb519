; The arguments of statements and functions: expressions that must be of a type, or lie in a range.

; eval_as: evaluate an expression and convert it.
; In:       C = the type wanted
; Out:      the value
; Corrupts: AF
eval_as:    push bc
            call eval
            ld   a,c
            pop  bc                         ; C = the type wanted, A = the one found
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
