; DEF FN. A function is an entry among the simple variables whose value is the address of its definition.
; A call makes its parameters as variables on the value stack, in a chain that only the function's own body sees.

; DEF FN name[(parameter,...)]=value
do_def:     call is_direct
            ld   a,ERROR_NOT_DIRECT
            jump z,error
            ld   a,T_FN
            call expect
            call find_function
            push hl
            jr   c,.define                  ; it may be defined again
            ld   a,2
            call grow_variables
            ld   hl,function_chain
            ld   bc,(basic_variables)
            call link_entry
.define:    pop  hl
            ex   de,hl
            dec  hl
            call store_next_word
            ex   de,hl
            jump skip_statement             ; the body is read only when it is called

; find_function: read a function's name.
; Out:      carry and DE = where its definition's address is kept; or no carry. C = its type
; Corrupts: A, B, DE
find_function:
            call read_name
            push hl
            call classify_name
            push bc
            set  FUNCTION_BIT,a
            ld   (name_type),a
            ld   hl,function_chain
            ld   bc,(basic_variables)
            call search_chain
            pop  bc
            pop  hl
            ret

; call_user_function
; In:       HL at T_FN
; Out:      the value
; Corrupts: AF, B
call_user_function:
            call next_char
            call find_function
            ld   a,ERROR_NO_FUNCTION
            jump nc,error
            ld   b,c
            ld   c,INTEGER
            call fetch_value                ; the definition's address
            push de
            ld   de,0                       ; the frame: the new chain's head, the type, the two chains as they were
            call push_word
            push de
            ld   a,b
            call push_byte
            ld   de,(parameter_chain)
            call push_word
            ld   de,(parameter_strings)
            call push_word
            pop  bc
            pop  de
            ld   a,(de)
            cp   '('
            call z,pass_arguments
            push hl
            push bc
            ex   de,hl
            call expect_equals
            pop  ix
            push ix
            ld   e,(ix+0)
            ld   d,(ix+1)
            ld   (parameter_chain),de       ; only now: the arguments saw the caller's parameters
            ld   c,(ix+2)
            call eval_as
            call expect_end
            bit  STRING_BIT,c
            call nz,fresh_string            ; it may be a parameter's, which is about to go
            pop  hl
            ld   (value_top),hl             ; drop the frame and the parameters
            push de
            inc  hl
            inc  hl
            call next_word
            ld   (parameter_chain),de
            call next_word
            ld   (parameter_strings),de
            pop  de
            pop  hl
            ret

; pass_arguments
; In:       HL at the call's bracket, DE at the definition's, BC = the head of the new chain
; Out:      HL and DE after the closing brackets
; Corrupts: AF
pass_arguments:
            call expect_open
.argument:  push bc
            push de
            call eval
            ex   (sp),hl                    ; to the definition, for the parameter's name
            push de
            ld   b,c
            call next_char
            call read_name
            ex   (sp),hl
            push hl
            call classify_name
            ld   c,b
            ld   b,a
            pop  de
            call convert                    ; to the parameter's type
            pop  ix                         ; the definition, the call and the chain's head
            pop  hl
            ex   (sp),hl
            push hl
            push ix
            call make_parameter
            pop  de
            pop  bc
            pop  hl
            ld   a,(de)
            cp   ','
            jr   nz,.last
            call expect                     ; the call must have a comma too
            jr   .argument
.last:      call expect_close
            ex   de,hl
            call expect_close
            ex   de,hl
            ret

; make_parameter: make name_token a variable on the value stack.
; In:       a value of its type; HL = the head of the new chain
; Corrupts: AF, BC, DE, HL
make_parameter:
            push bc
            push de
            ld   a,c
            inc  a
            call entry_size
            inc  b                          ; only a damaged file has such a name
            dec  b
            jump nz,error_memory
            ld   a,c
            call reserve
            ld   bc,0                       ; links are addresses here
            call link_entry
            ex   de,hl
            pop  de
            pop  bc
            call store_value
            bit  STRING_BIT,c
            ret  z
            ld   de,(parameter_strings)     ; the link follows the descriptor
            call push_word
            ld   (parameter_strings),de
            ret
