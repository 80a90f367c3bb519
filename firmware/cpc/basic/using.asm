; PRINT USING and DEC$. numbers/ reads the template's elements and formats the numbers.

; print_using: as a statement, but HL is at USING.
print_using:
            call next_char
            call eval_string
            ld   (using_template),de        ; its descriptor, which is held to the end
            ld   de,0
            ld   (using_offset),de          ; and using_has_field
            ld   a,';'
            call expect
.item:      call eval
            push hl
            call print_using_item
            pop  hl
            call .separator
            jr   nz,.last
            jr   nc,.item
.close:     push hl
            call print_literals
            ld   de,(using_template)
            call release
            pop  hl
            ret
.last:      call .close
            call expect_end
            jump new_line
.separator: ld   a,(hl)                     ; zero if there is one, and then carry if the statement ends after it
            cp   ';'
            jr   z,.take
            cp   ','
            ret  nz
.take:      call next_char
            ld   b,1
            dec  b
            ret

; print_using_item: print up to the next field, and a value in it.
; In:       the value
; Corrupts: all
print_using_item:
            bit  STRING_BIT,c
            jr   nz,.string
            call to_real
            ld   b,NUM_NUMERIC_FIELD
            call next_field
            ld   hl,accumulator
            call num_using_format
            ex   de,hl
            jump put_text
.string:    push de
            ld   b,NUM_STRING_FIELD
            call next_field
            pop  de
            call release
            ld   a,c
            or   a
            jump z,put_text             ; the field & takes it all
            sub  b
            jr   nc,.pad
            ld   b,c                        ; cut to the field
            xor  a
.pad:       push af
            call put_text
            pop  af
            jump put_spaces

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
            jump z,error_argument           ; a template with no field at all
            dec  hl                         ; using_offset
            ld   (hl),0
            jr   .search
.found:     ld   d,1
            ld   (using_offset),de
            cp   NUM_TOO_WIDE
            jump z,error_argument
            pop  de
            cp   d
            ret  z
            jump error_type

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
            call next_word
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
            ret  nz                         ; a field
            ld   a,e
            ld   (using_offset),a
            ld   a,c
            call put_char
            jr   print_literals

; DEC$(number,field)
fn_dec:
            if BASIC_VERSION == 10
            call expect_open                ; a second one, which nothing closes: listings for the 464 have it
            endif
            call eval_as_real
            call push_value
            push de
            call expect_comma
            call eval_string
            call expect_close
            ex   (sp),hl
            ld   (value_top),hl
            push hl
            call release
            ex   de,hl
            ld   a,b
            or   a
            call nz,num_using_scan
            dec  a                          ; it must be one numeric field,
            or   b                          ; and nothing else
            jump nz,error_argument
            pop  hl
            call num_using_format
            ex   de,hl
            pop  hl
            jump string_from_text
