; Free space and string space.
;
; A string is a descriptor: length (byte), address (word). Text in string space lies in a block of its own, and only one
; descriptor points at it. Unfinished results have their descriptors on a small stack.

            if BASIC_VERSION == 11
STRING_HEAD     equ 2                       ; a block starts with its text's length, as a word
            else
STRING_HEAD     equ 0                       ; listings for the 464 count on the room
            endif

; free_space
; Out:      HL = the free bytes
; Corrupts: F
free_space: push de
            ld   hl,(heap_floor)
            ld   de,(basic_arrays_end)
            or   a
            sbc  hl,de
            pop  de
            ret

; find_room: collect garbage, if that is needed to have BC bytes free.
; Out:      carry if they cannot be had. Keeps IX
; Corrupts: A
find_room:  push hl
            call .test
            pop  hl
            ret  nc
            push hl
            call collect
            call .test
            pop  hl
            ret
.test:      ld   hl,(basic_arrays_end)
            add  hl,bc
            ret  c
            ld   a,(heap_floor)
            sub  l
            ld   a,(heap_floor+1)
            sbc  a,h
            ret

; need_room: the same, but they must be had.
; In:       BC = how many
; Corrupts: AF. Keeps IX
need_room:  call find_room
            ret  nc
            jump error_memory

; open_gap: make room within the program, variables or arrays. Of the pointers, only basic_arrays_end moves.
; In:       DE = where, BC = how many bytes, at least 2
; Out:      the gap filled with zeros. Keeps IX
; Corrupts: AF, HL
open_gap:   call need_room
            push de
            push bc
            ld   h,d
            ld   l,e
            add  hl,bc
            call slide_tail
            pop  bc
            pop  hl
            push hl
            push bc
            call clear_bytes
            pop  bc
            pop  de
            ret

; close_gap: take bytes out again.
; In:       DE = the first, BC = how many
; Out:      BC negated
; Corrupts: AF, DE, HL
close_gap:  ld   h,d
            ld   l,e
            add  hl,bc
            ex   de,hl
            call distance                   ; negative
            push bc
            call slide_tail
            pop  bc
            ret

; slide_tail: move all from DE to the end of the arrays.
; In:       HL = to where
; Corrupts: AF, BC, DE, HL
slide_tail: push hl
            ld   hl,(basic_arrays_end)
            call distance
            pop  hl
            push hl
            add  hl,bc
            ld   (basic_arrays_end),hl
            pop  hl
            ex   de,hl
            jump move_bytes

; empty_heap
; In:       HL = the highest byte of string space
; Corrupts: nothing
empty_heap: ld   (heap_floor),hl
            ld   (heap_top),hl
            ret

; heap_bottom
; Out:      HL = the lowest byte of string space
; Corrupts: nothing else
heap_bottom:
            ld   hl,(heap_floor)
            inc  hl
            ret

; need_string_room: see that a block of string space can be had. Other strings may move.
; In:       BC = the text's length
; Out:      BC = the block's size; no carry. Keeps IX
; Corrupts: A
need_string_room:
            rept STRING_HEAD
            inc  bc
            endr
            call find_room
            ret  nc
            ld   a,ERROR_STRING_SPACE
            jump error

; allocate, take_block: take a block of string space. For the second, room must have been found.
; In:       A = the text's length
; Out:      DE = where the text goes. Keeps A and IX
; Corrupts: F
allocate:   or   a
            ret  z
            push bc
            ld   c,a
            ld   b,0
            ld   e,a
            call need_string_room
            ld   a,e
            pop  bc
take_block: or   a
            ret  z
            push hl
            ld   hl,(heap_floor)
            ld   e,a
            ld   d,0
            sbc  hl,de
            push hl
            if STRING_HEAD
            ld   (hl),d                     ; the head
            dec  hl
            ld   (hl),e
            dec  hl
            endif
            ld   (heap_floor),hl
            pop  de
            inc  de
            pop  hl
            ret

; make_temporary
; In:       DE = text, B = its length
; Out:      the value
; Corrupts: AF
make_temporary:
            push hl
            ld   hl,(temporary_top)
            ld   a,l
            cp   lo(temporaries_end)
            ld   a,ERROR_TOO_COMPLEX        ; at the eleventh, as on the original
            jump z,error
            push hl
            ld   (hl),b
            inc  l
            ld   (hl),e
            inc  l
            ld   (hl),d
            inc  l
            ld   (temporary_top),hl
            pop  de
            pop  hl
            ld   c,STRING
            ret

; is_temporary
; In:       DE = a descriptor
; Out:      zero if it is the newest temporary one
; Corrupts: A
is_temporary:
            ld   a,(temporary_top)
            sub  3
            cp   e
            ret  nz
            ld   a,d
            cp   hi(temporaries)
            ret
            assert hi(temporaries-3) == hi(temporaries_end),"the temporaries must lie in one page"

; release_value, release: finish with a string. Its text stays good until the next allocation.
; In:       a value; or DE = a descriptor
; Out:      DE = the text, B = its length
; Corrupts: AF
release_value:
            call need_string
release:    ld   a,(temporary_top)          ; is_temporary, without the call
            sub  3
            cp   e
            jr   nz,text_of
            ld   a,d
            cp   hi(temporaries)
            jr   nz,text_of
            ld   (temporary_top),de
            call text_of
            inc  b
            dec  b
            ret  z                          ; an empty string has no block
            push hl
            ld   hl,(heap_floor)
            rept STRING_HEAD+1
            inc  hl
            endr
            sbc  hl,de
            jr   nz,.done
            ld   l,b                        ; the newest block is given back at once
            add  hl,de
            dec  hl
            ld   (heap_floor),hl
.done:      pop  hl
            ret

; text_of
; In:       DE = a descriptor
; Out:      DE = the text, B = its length
; Corrupts: A
text_of:    ex   de,hl
            ld   b,(hl)
            inc  hl
            ld   a,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            ex   de,hl
            ret

; is_in_heap
; In:       DE = text
; Out:      carry if it lies in string space
; Corrupts: F
is_in_heap: push hl
            ld   hl,(heap_floor)
            or   a
            sbc  hl,de
            jr   nc,.done
            ld   hl,(heap_top)
            or   a
            sbc  hl,de
            ccf
.done:      pop  hl
            ret

; is_in_program
; In:       DE = text
; Out:      carry if it lies in the program
; Corrupts: A
is_in_program:
            push hl
            ld   hl,PROGRAM
            call compare_hl_de
            jr   nc,.done
            ld   hl,(program_end)
            call compare_hl_de
            ccf
.done:      pop  hl
            ret

; fresh_string: get a temporary string whose text nothing else shares.
; In:       DE = a descriptor
; Out:      the value
; Corrupts: AF, B
fresh_string:
            call is_temporary
            jr   nz,.copy
            push de
            call text_of
            call is_in_heap
            pop  de
            ld   c,STRING
            ret  c                          ; it has a block to itself already
.copy:      ld   bc,0<<8|255                ; all of it

; substring: copy part of a string, and release that.
; In:       DE = its descriptor, B = the characters to skip, C = the most to take
; Out:      the value
; Corrupts: AF, B
substring:  push hl
            ld   a,(de)
            sub  b
            jr   nc,.left
            xor  a                          ; it starts past the end
.left:      cp   c
            jr   nc,.sized
            ld   c,a
.sized:     push bc
            ld   b,0
            call need_string_room           ; first, since that may move the text
            call release
            pop  bc
            ld   l,b
            ld   h,0
            ld   b,h
            add  hl,de
            ld   a,c
            or   a
            jr   z,.made
            ex   de,hl                      ; the part may take the place of the whole, so it moves before its block is made
            ld   hl,(heap_floor)
            sbc  hl,bc
            inc  hl
            ex   de,hl
            push bc
            call move_bytes
            pop  bc
            ld   a,c
            call take_block
.made:      ld   b,a
            pop  hl
            jump make_temporary

; copy_text
; In:       HL = from, DE = to, B = how many characters
; Out:      HL and DE moved past them
; Corrupts: F
copy_text:  inc  b
            dec  b
            ret  z
            push bc
            ld   c,b
            ld   b,0
            ldir
            pop  bc
            ret

; string_from_text: copy text from outside string space.
; In:       DE = the text, B = its length
; Out:      the value
; Corrupts: AF
string_from_text:
            call copy_to_heap
            jump make_temporary

; copy_to_heap
; In:       DE = text outside string space, B = its length
; Out:      DE = its copy. Keeps IX
; Corrupts: AF
copy_to_heap:
            push hl
            ex   de,hl
            ld   a,b
            call allocate
            push de
            call copy_text
            pop  de
            pop  hl
            ret

; store_string: assign a string. Text in the program stays there.
; In:       a string value; HL = the variable's descriptor
; Corrupts: AF, DE, HL
store_string:
            push bc
            push de
            call text_of
            ld   a,b
            cp   1                          ; nothing needs to own an empty text
            call nc,is_in_program
            pop  de
            call nc,fresh_string
            call is_temporary
            jr   nz,.store
            ld   (temporary_top),de         ; the variable takes over its block
.store:     call text_of
            ld   (hl),b
            pop  bc
            jump store_next_word

; own_text: if a string's text lies in the program, copy it to string space.
; In:       HL = its descriptor
; Out:      keeps IX
; Corrupts: AF
own_text:   push de
            push bc
            push hl
            ex   de,hl
            call text_of
            call is_in_program
            call c,copy_to_heap
            pop  hl
            push hl
            call store_next_word
            pop  hl
            pop  bc
            pop  de
            ret

; FRE(0), or FRE(""), which collects first.
fn_fre:     bit  STRING_BIT,c
            jr   z,.measure
            call release
            call collect
.measure:   call free_space
            ex   de,hl
            jump unsigned_result
