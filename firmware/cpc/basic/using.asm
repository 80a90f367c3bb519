; PRINT USING and DEC$, in ROM 7. numbers/ reads the template's elements and formats the numbers.

USING_NUMBER    equ 1                       ; kinds of element; 0 is a literal character
USING_STRING    equ 2
USING_TOO_WIDE  equ 3

; print_using: as a statement, but HL is at USING.
print_using:
            call far_next_char
            call far_eval_string
            ld   (using_template),de
            ld   de,0
            ld   (using_offset),de          ; and using_has_field
            call .separator
            ld   a,ERROR_SYNTAX
            jp   nz,far_error
.item:      call far_eval
            push hl
            call print_using_item
            pop  hl
            call .separator
            jr   nz,.last
            jr   nc,.item
.close:     push hl
            call print_literals
            ld   de,(using_template)
            call far_release
            pop  hl
            ret
.last:      call .close
            call far_expect_end
            jp   far_new_line
.separator: ld   a,(hl)                     ; zero if there is one, and then carry if the statement ends after it
            cp   ';'
            jr   z,.take
            cp   ','
            ret  nz
.take:      call far_next_char
            ld   b,1
            dec  b
            ret

; print_using_item: print up to the next field, and a value in it.
; In:       the value
; Corrupts: all
print_using_item:
            bit  STRING_BIT,c
            jr   nz,.string
            call far_to_real
            ld   b,USING_NUMBER
            call next_field
            ld   hl,accumulator
            call num_using_format
            ex   de,hl
            jp   far_put_text
.string:    push de
            ld   b,USING_STRING
            call next_field
            pop  de
            call far_release
            ld   a,c
            or   a
            jp   z,far_put_text             ; the field & takes it all
            sub  b
            jr   nc,.pad
            ld   b,c
            xor  a
.pad:       push af
            call far_put_text
            pop  af
            jp   far_put_spaces

; next_field: print up to the next field, starting the template again if need be, and pass the field.
; In:       B = the kind that it must be
; Out:      C = a string field's width
; Corrupts: AF, B, DE, HL
next_field: push bc
.search:    call print_literals
            jr   nc,.found
            ld   hl,using_has_field
            ld   a,(hl)
            or   a
            jp   z,far_error_argument
            dec  hl
            ld   (hl),0
            jr   .search
.found:     ld   d,1
            ld   (using_offset),de
            cp   USING_TOO_WIDE
            jp   z,far_error_argument
            pop  de
            cp   d
            ret  z
            ld   a,ERROR_TYPE
            jp   far_error

; print_literals: print the template up to its next field.
; Out:      A = the field's kind, C = its width, E = the offset after it; or carry at the template's end
; Corrupts: B, D, HL
print_literals:
            ld   hl,(using_template)        ; the text moves when strings are collected
            ld   a,(using_offset)
            ld   c,a
            ld   a,(hl)
            sub  c
            scf
            ret  z
            ld   b,a
            inc  hl
            ld   e,(hl)
            inc  hl
            ld   d,(hl)
            ld   l,c
            ld   h,0
            add  hl,de
            call num_using_scan
            ld   d,a
            ld   hl,(using_template)
            ld   a,(hl)
            sub  b
            ld   e,a
            ld   a,d
            or   a
            ret  nz
            ld   a,e
            ld   (using_offset),a
            ld   a,c
            call far_put_char
            jr   print_literals

; dec_string: DEC$, as a function.
dec_string: call far_eval
            call far_to_real
            call far_push_value
            push de
            ld   a,','
            call far_expect
            call far_eval_string
            ld   a,')'
            call far_expect
            ex   (sp),hl
            ld   (value_top),hl
            push hl
            call far_release
            ex   de,hl
            ld   a,b
            or   a
            call nz,num_using_scan
            dec  a
            or   b
            jp   nz,far_error_argument
            pop  hl
            call num_using_format
            ex   de,hl
            pop  hl
            jp   far_string_from_text
