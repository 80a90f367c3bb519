; The stack of frames and values, and storing a value.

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
            ld   de,&10000-frames_top       ; which lies just above the stack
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
            inc  a                          ; the type's size
            call reserve
            ex   de,hl
            ex   (sp),hl                    ; the value for its place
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
            rept REAL_SIZE
            ldi
            endr
            pop  bc
            ret
