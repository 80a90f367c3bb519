; Simple variables. Each is a link (word), its name in upper case with bit 7 set on the last character, its type and its value.
;
; Arrays, FNs and their parameters have the same head. A link is the offset of the next entry in the chain from the byte
; before the area, so that editing the program moves the variables without changing them. For the same reason a name token
; that has run holds its value's offset.

; [LET] variable=value
do_let:     call need_variable
            push de
            call expect_equals
            call eval_as
            pace PACE_ASSIGNMENT
            ex   (sp),hl
            call store_value
            pop  hl
            ret

; read_name: pass a name token.
; Out:      name_token = its address; DE = the offset that it holds; A and carry as next_char gives them
; Corrupts: nothing else
read_name:  ld   (name_token),hl
            ld   a,(hl)
            sub  T_INTEGER_NAME
            cp   T_ZERO-T_INTEGER_NAME
            jump nc,error_syntax            ; the name tokens lie below the digits
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
.letter:    inc  hl
            bit  7,(hl)
            jr   z,.letter
            jump next_char

; find_variable: read a variable or array element. An array that does not exist is made.
; Out:      DE = where its value is, C = its type; no carry and DE = zero_value for a simple variable that does not exist
; Corrupts: A, B
find_variable:
            call read_name
            cp   '('
            jump z,find_element
            cp   '['
            jump z,find_element

; find_simple: the same, once read_name has run.
find_simple:
            push hl
            ld   a,(parameter_chain+1)
            or   a
            jr   z,.global                  ; no FN is running
            push de
            call classify_name
            ld   hl,parameter_chain
            ld   bc,0                       ; a parameter's link is an address
            call search_chain
            pop  hl
            jr   c,.found
            ex   de,hl
.global:    ld   a,d
            or   e
            jr   z,.search                  ; this token has not run yet
            ld   hl,(basic_variables)
            add  hl,de
            ex   de,hl
.found:     dec  de                         ; the type lies just before the value
            ld   a,(de)
            inc  de
            ld   c,a
            pop  hl
            scf
            ret
.search:    call classify_name
            ld   bc,(basic_variables)
            call search_chain
            call c,remember_offset
            jr   c,.found
            ld   a,(name_type)
            ld   c,a
            ld   de,zero_value              ; reading a variable does not make it
            pop  hl
            ret

; need_variable, need_simple: as find_variable and find_simple, but a simple variable is made if it does not exist.
; Out:      DE = where its value is, C = its type
; Corrupts: AF, B
need_variable:
            call find_variable
            jr   need_simple.make
need_simple:
            call find_simple
.make:      ret  c
            push hl
            push bc
            ld   a,c
            inc  a
            call grow_variables
            push de
            call classify_name
            pop  de
            ld   bc,(basic_variables)
            call link_entry
            call remember_offset
            pop  bc
            pop  hl
            ret

; grow_variables: make a place for name_token's entry, moving the arrays up.
; In:       A = the size of its value
; Out:      DE = the place, filled with zeros
; Corrupts: AF, BC, HL
grow_variables:
            call entry_size
            ld   de,(basic_arrays)
            call open_gap
            ld   hl,basic_arrays
            jump shift_pointer

; entry_size
; In:       A = the size of name_token's value
; Out:      BC = that of its whole entry
; Corrupts: AF
entry_size: push hl
            add  a,3                        ; link and type
            ld   c,a
            ld   b,0
            ld   hl,(name_token)
            inc  hl
            inc  hl
.letter:    inc  hl
            inc  bc
            bit  7,(hl)
            jr   z,.letter
            pop  hl
            ret

; classify_name: work out name_token's type.
; Out:      A = C = name_type = the type; HL = the head of the chain for its first letter
; Corrupts: F, DE
classify_name:
            ld   hl,(name_token)
            ld   c,(hl)
            inc  hl
            inc  hl
            inc  hl
            ld   a,(hl)
            dec  a
            and  &1F                        ; the first letter, from 0
            cp   LETTERS
            jump nc,error_syntax            ; only a damaged file has such a name
            ld   e,a
            ld   d,0
            ld   hl,letter_sizes
            add  hl,de
            ld   a,c
            cp   T_REAL_NAME
            jr   z,.typed
            jr   c,.size                    ; % and $: the token is the value's size
            ld   a,(hl)                     ; no suffix: DEFINT and its like decide
.size:      dec  a
.typed:     ld   (name_type),a
            ld   c,a
            ld   hl,variable_chains
            add  hl,de
            add  hl,de
            ret
            assert T_REAL_NAME == REAL && T_INTEGER_NAME-1 == INTEGER,"classify_name makes types of tokens"

; search_chain: look for name_token with name_type.
; In:       HL = the chain's head, BC = what its offsets count from
; Out:      carry and DE = what follows the entry's type; or no carry
; Corrupts: A, DE, HL
search_chain:
            ld   a,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            or   h
            ret  z                          ; the chain's end
            add  hl,bc
            push hl
            inc  hl
            ld   de,(name_token)
            inc  de
            inc  de
.letter:    inc  de
            ld   a,(de)
            xor  (hl)
            and  %11011111                  ; in either case
            jr   nz,.miss
            bit  7,(hl)
            inc  hl
            jr   z,.letter
            ld   a,(name_type)
            cp   (hl)
            jr   z,.found                   ; a, a% and a$ share a chain
.miss:      pop  hl
            dec  hl
            jr   search_chain
.found:     inc  hl
            ex   de,hl
            pop  hl
            scf
            ret

; remember_offset: keep an offset in name_token, if a program is running.
; In:       DE = the value's address, BC = what offsets count from
; Out:      carry
; Corrupts: A, BC, HL
remember_offset:
            call is_direct
            scf
            ret  z
            ld   h,d
            ld   l,e
            or   a
            sbc  hl,bc
            ld   b,h
            ld   c,l
            ld   hl,(name_token)
            ld   a,(hl)
            cp   T_DEFINT_NAME
            jr   c,.store                   ; a suffix stays
            ld   a,(name_type)
            rra                             ; 0, 1 or 2: a name that has run keeps its type after a later DEFINT
            add  a,T_DEFINT_NAME
            ld   (hl),a
.store:     inc  hl
            ld   (hl),c
            inc  hl
            ld   (hl),b
            scf
            ret

; link_entry: write the head of name_token's entry, and put it first in a chain.
; In:       DE = its place, HL = the chain's head, BC = what the chain's offsets count from
; Out:      DE = what follows the type
; Corrupts: AF, HL
link_entry: call link_name
            ld   hl,(name_token)
            inc  hl
            inc  hl
.letter:    inc  hl
            ld   a,(hl)
            bit  6,a
            jr   z,.upper                   ; a digit or a point
            res  5,a
.upper:     ld   (de),a
            inc  de
            rla
            jr   nc,.letter
            ld   a,(name_type)
            ld   (de),a
            inc  de
            ret

; link_name: the linking alone.
; Out:      DE = the entry's name
; Corrupts: AF, HL
link_name:  ld   a,(hl)
            ld   (de),a
            inc  de
            inc  hl
            ld   a,(hl)
            ld   (de),a
            dec  hl
            ld   a,e
            sub  c
            ld   (hl),a
            inc  hl
            ld   a,d
            sbc  a,b
            ld   (hl),a
            inc  de
            ret

; skip_entry_head
; In:       HL = an entry
; Out:      A = its type, HL = what follows that
; Corrupts: F
skip_entry_head:
            inc  hl
.letter:    inc  hl
            bit  7,(hl)
            jr   z,.letter
            inc  hl
            ld   a,(hl)
            inc  hl
            ret

; address_of: the @ operator. In 1.1 the text of a string first leaves the program, so that machine code may change it.
; In:       HL after the @
; Out:      the value
address_of: call find_variable
            jump nc,error_argument
            if BASIC_VERSION == 11
            ex   de,hl
            bit  STRING_BIT,c
            call nz,own_text
            ex   de,hl
            endif
            jump unsigned_result

do_defint:  ld   c,INTEGER+1
            jr   set_letter_types
do_defstr:  ld   c,STRING+1
            jr   set_letter_types
do_defreal: ld   c,REAL+1

; set_letter_types: as a statement that takes `letter[-letter],...`.
; In:       C = the size of their values
set_letter_types:
            call .letter
            ld   e,b
            ld   a,'-'
            call accept
            call z,.letter
            ld   a,b
            sub  e
            jump c,error_syntax
            ld   b,a
            inc  b
            push hl
            ld   hl,letter_sizes-1
            ld   d,0
            add  hl,de
.set:       ld   (hl),c
            inc  hl
            djnz .set
            pop  hl
            call skip_comma
            jr   z,set_letter_types
            ret
.letter:    ld   a,(hl)
            call is_letter
            jump nc,error_syntax
            and  &1F
            ld   b,a
            jump next_char
