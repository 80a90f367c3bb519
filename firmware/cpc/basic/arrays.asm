; Arrays. After the head that variables have come the size of the rest (word), the number of dimensions, their counts
; (words, last subscript first) and the elements, with the first subscript varying fastest.

IMPLICIT_COUNT      equ 11                  ; of an array used without DIM
IMPLICIT_DIMENSIONS equ 3

; DIM name(size,...),...
do_dim:     call read_name
            cp   '('
            jr   z,.array
            cp   '['
            jump nz,error_syntax
.array:     ld   c,1
            call find_element.subscripts
            call skip_comma
            jr   z,do_dim
            ret

; find_element: as find_variable, once read_name has stopped at a bracket. DIM comes in below with C = 1.
find_element:
            ld   c,0
.subscripts:
            ld   de,(name_token)            ; a subscript may read other names
            push de
            ld   b,0
.subscript: call next_char
            call eval_integer
            bit  7,d
            jump nz,error_argument
            ex   de,hl                      ; the subscripts pile up under the token's address
            ex   (sp),hl
            push hl
            ex   de,hl
            inc  b
            ld   a,(hl)
            cp   ','
            jr   z,.subscript
            cp   ')'
            jr   z,.closed
            cp   ']'
            jump nz,error_syntax
.closed:    call next_char
            ld   (scratch_word),hl
            pop  hl
            ld   (name_token),hl
            push bc
            call find_array
            pop  bc
            dec  c
            jr   z,.dim
            call nc,make_array              ; one that was never DIMmed
            ex   de,hl
            dec  hl
            ld   a,(hl)                     ; its type
            ld   (name_type),a
            inc  hl
            inc  hl
            inc  hl
            ld   a,(hl)                     ; its dimensions
            inc  hl
            cp   b
            jump nz,error_subscript
            ld   ixl,a
            ld   de,0                       ; the index: times each count, plus each subscript
.dimension: ld   c,(hl)
            inc  hl
            ld   b,(hl)
            inc  hl
            ex   (sp),hl                    ; HL = the subscript
            ld   a,l
            sub  c
            ld   a,h
            sbc  a,b
            jump nc,error_subscript
            ld   a,d
            or   e
            jr   z,.indexed                 ; which spares most arrays the multiplication
            push hl
            call multiply
            pop  de
            add  hl,de                      ; an element takes one byte more than its type
.indexed:   ex   de,hl
            pop  hl
            dec  ixl
            jr   nz,.dimension
            ld   a,(name_type)
            ld   c,a
            ld   b,a
            add  hl,de
.scale:     add  hl,de
            djnz .scale
            ex   de,hl
            pace PACE_ELEMENT
            jr   .done
.dim:       ld   a,ERROR_DIMENSIONED
            jump c,error
            call make_array
.drop:      pop  hl                         ; the subscripts
            djnz .drop
.done:      ld   hl,(scratch_word)
            scf
            ret

; find_array
; In:       HL = name_token
; Out:      carry and DE = the array's size word; or no carry and name_type set
; Corrupts: A, BC, DE, HL
find_array: call next_word
            ld   a,d
            or   e
            jr   z,.search                  ; this token has not run yet
            ld   hl,(basic_arrays)
            add  hl,de
            ex   de,hl
            scf
            ret
.search:    call classify_name
            call array_chain
            call search_chain
            ret  nc
            jump remember_offset

; array_chain
; In:       A = a type
; Out:      HL = the head of the chain of such arrays, BC = what its offsets count from
; Corrupts: AF
array_chain:
            and  ~REAL                      ; 0 for real, 1 for integer, 2 for string
            add  a,a
            ld   hl,array_chains
            ld   bc,(basic_arrays)
            jump add_a_to_hl

; make_array: make name_token's array.
; In:       B = the number of subscripts, which lie on the stack, last on top; C = 0 if they come from DIM
; Out:      DE = its size word
; Corrupts: AF, HL
make_array: ld   ix,2                       ; IX walks the subscripts
            add  ix,sp
            ld   a,b
            and  c                          ; DIM may have any number
            cp   IMPLICIT_DIMENSIONS+1
            jump nc,error_subscript
            push bc
            push bc
            push ix
            ld   a,(name_type)
            inc  a
            ld   l,a
            ld   h,0
.product:   push bc
            call .count
            ld   b,h
            ld   c,l
            call multiply
            jump c,error_subscript          ; 64K or more
            pop  bc
            djnz .product
            pop  ix
            pop  de
            push de
            ld   e,d
            ld   d,b
            ex   de,hl
            add  hl,hl                      ; the counts, and their number
            inc  hl
            add  hl,de
            jump c,error_memory
            push hl
            ld   a,2                        ; the size word
            call entry_size
            add  hl,bc
            jump c,error_memory
            ld   b,h
            ld   c,l
            ld   de,(basic_arrays_end)
            call open_gap
            ld   a,(name_type)
            call array_chain
            call link_entry
            ex   de,hl
            pop  de
            pop  bc
            push hl
            dec  hl
            call store_next_word
            inc  hl
            ld   (hl),b
.counts:    call .count
            call store_next_word
            djnz .counts
            pop  de
            pop  bc
            ret
.count:     ld   de,IMPLICIT_COUNT          ; DE = the next dimension's count
            bit  0,c
            ret  nz
            ld   e,(ix+0)
            ld   d,(ix+1)
            inc  de
            inc  ix
            inc  ix
            ret

; ERASE name,...
do_erase:   call read_name
            push hl
            ld   hl,(name_token)
            call find_array
            jump nc,error_argument
            ld   h,d
            ld   l,e
            call skip_array_body
            push hl
            ld   hl,(name_token)
            xor  a
            call entry_size
            ex   de,hl
            or   a
            sbc  hl,bc
            ex   de,hl
            pop  hl
            call distance
            call close_gap
            call relink_arrays
            call forget_shortcuts           ; the later arrays have moved
            pop  hl
            call skip_comma
            jr   z,do_erase
            ret

; relink_arrays: build the chains of arrays afresh.
; Corrupts: AF, BC, DE, HL
relink_arrays:
            ld   hl,array_chains
            ld   bc,letter_sizes-array_chains
            call clear_bytes
            ld   hl,(basic_arrays)
.array:     ld   de,(basic_arrays_end)
            call compare_hl_de
            ret  nc
            ld   d,h
            ld   e,l
            call skip_entry_head
            push hl
            call array_chain
            call link_name
            pop  hl
            call skip_array_body
            jr   .array

; skip_array_body
; In:       HL = an array's size word
; Out:      HL = the next array
; Corrupts: F
skip_array_body:
            push de
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            inc  hl
            add  hl,de
            pop  de
            ret
