; Collecting the text that no string uses.

; each_descriptor: call a routine for every string that is not empty.
; In:       IX = the routine. It gets HL = the descriptor, and may corrupt only AF
; Corrupts: AF, BC, DE, HL
each_descriptor:
            ld   hl,temporaries
            ld   de,(temporary_top)
            call .row
            ld   hl,(parameter_strings)
.parameter: ld   a,h
            or   a
            jr   z,.variables
            dec  hl                         ; a link follows its descriptor
            dec  hl
            dec  hl
            call .visit
            inc  hl
            inc  hl
            call next_word
            ex   de,hl
            jr   .parameter
.variables: ld   hl,(basic_variables)
            ld   de,(basic_arrays)
.variable:  call compare_hl_de
            jr   nc,.array
            call skip_entry_head
            ld   c,a
            cp   STRING
            call z,.visit
            bit  FUNCTION_BIT,c
            jr   z,.sized
            ld   c,INTEGER                  ; an FN's value is an address, whatever its type
.sized:     ld   b,0
            add  hl,bc
            inc  hl
            jr   .variable
.array:     ld   de,(basic_arrays_end)
            call compare_hl_de
            ret  nc
            call skip_entry_head
            push hl
            call skip_array_body
            ex   de,hl
            pop  hl
            cp   STRING
            jr   nz,.next
            inc  hl
            inc  hl
            ld   c,(hl)                     ; past the counts, to the elements
            ld   b,0
            inc  hl
            add  hl,bc
            add  hl,bc
            call .row
.next:      ex   de,hl
            jr   .array
.row:       ld   a,l                        ; the descriptors from HL up to DE
            sub  e
            ld   a,h
            sbc  a,d
            ret  nc
            call .visit
            inc  hl
            inc  hl
            inc  hl
            jr   .row
.visit:     ld   a,(hl)
            or   a
            ret  z
            jp   (ix)

; collect, collect_to: drop the text that no string uses. The second also moves string space to end at HL.
; Out:      keeps IX
; Corrupts: AF, HL
collect:    ld   hl,(heap_top)
collect_to: push ix
            push bc
            push de
            push hl
            call close_up_strings
            pop  hl
            ld   (heap_top),hl
            or   a
            sbc  hl,bc
            ld   (heap_floor),hl
            inc  hl
            ex   de,hl
            call move_bytes                 ; up against the new top
            pop  de
            pop  bc
            pop  ix
            ret

            if STRING_HEAD

; close_up_strings: bring the live blocks together, and tell their descriptors where they are to lie. It takes two linear passes.
; The first swaps each live block's length for the address of its descriptor, and the second moves the blocks so marked.
; In:       HL = where string space is to end
; Out:      DE = the blocks, BC = their size
; Corrupts: AF, HL, IX
close_up_strings:
            ld   de,(heap_floor)
            or   a
            sbc  hl,de
            ld   (string_slide),hl          ; marking takes off each live block's size
            ld   ix,mark_string
            call each_descriptor
            call heap_bottom
            ld   d,h
            ld   e,l
.block:     ld   bc,(heap_top)
            ld   a,c
            sub  l
            ld   a,b
            sbc  a,h
            jr   c,.closed
            ld   c,(hl)
            inc  hl
            ld   b,(hl)
            inc  hl
            ld   a,b
            or   a
            jr   nz,.live
            add  hl,bc
            jr   .block
.live:      push hl
            inc  bc
            ld   a,(bc)
            ld   (de),a
            inc  de
            ex   de,hl
            ld   (hl),0
            inc  hl
            ex   de,hl
            ld   hl,(string_slide)
            add  hl,de
            push af
            ld   a,l
            ld   (bc),a
            inc  bc
            ld   a,h
            ld   (bc),a
            pop  bc
            pop  hl
            call copy_text
            jr   .block
.closed:    call heap_bottom
            ex   de,hl
            jump distance

; mark_string: for each_descriptor. A block's length goes into the low byte of the descriptor's address.
mark_string:
            push de
            push hl
            call next_word
            call is_in_heap
            jr   nc,.done
            dec  de
            ld   a,(de)
            or   a
            jr   nz,.done                   ; a descriptor that was aimed by hand
            dec  de
            ld   a,(de)
            dec  hl
            ld   (hl),a
            dec  hl
            ex   de,hl
            ld   (hl),e
            inc  hl
            ld   (hl),d
            cpl                             ; -1 - length
            ld   e,a
            ld   d,&FF
            ld   hl,(string_slide)
            add  hl,de
            dec  hl
            ld   (string_slide),hl
.done:      pop  hl
            pop  de
            ret

            else

; close_up_strings: the same where blocks have no heads, so that only the descriptors tell text from garbage. Each pass through
; them picks a batch of the highest strings that have not moved, and these then move up in turn.
; In:       HL = where string space is to end
; Out:      DE = the blocks, BC = their size
; Corrupts: AF, HL, IX
NO_STRING       equ heap_floor-1            ; as a descriptor, it has a text below all others
            assert hi(batch) == hi(batch_end),"the batch is stepped through by the low byte"
close_up_strings:
            ld   de,(heap_top)
            ld   (unmoved_top),de
            or   a
            sbc  hl,de
            ld   (string_slide),hl
.pass:      push de                         ; the highest free byte
            ld   hl,batch-1
            ld   de,NO_STRING
            ld   b,(batch_end-batch)/2
.empty:     call store_next_word
            djnz .empty
            ld   ix,pick_string
            call each_descriptor
            pop  de
            ld   ix,batch
.string:    ld   l,(ix+0)
            ld   h,(ix+1)
            ld   bc,&10000-NO_STRING
            add  hl,bc
            ld   a,h
            or   l
            jr   z,.closed
            sbc  hl,bc
            call raise_string
            inc  ix
            inc  ix
            ld   a,ixl
            cp   lo(batch_end)
            jr   nz,.string
            jr   .pass
.closed:    ld   (heap_floor),de
            ld   hl,(string_slide)
            ld   a,h
            or   l
            ld   ix,slide_string
            call nz,each_descriptor
            ld   de,(heap_floor)
            ld   hl,(heap_top)
            call distance
            inc  de
            ret

; pick_string: for each_descriptor. Put a string that has not moved in its place in the batch, if it is high enough.
pick_string:
            push bc
            push de
            push hl
            ld   b,h
            ld   c,l
            call next_word
            ld   hl,(unmoved_top)
            call compare_hl_de
            ld   hl,batch_end-2
            jr   c,.done
            call .is_lower
            jr   nc,.done
            ld   l,lo(batch)
.slot:      call .is_lower
            jr   nc,.next
            push hl                         ; it takes this slot, and the string that had that looks for a later one
            ld   a,(hl)
            ld   (hl),c
            ld   c,a
            inc  l
            ld   a,(hl)
            ld   (hl),b
            ld   b,a
            ld   h,b
            ld   l,c
            call next_word
            pop  hl
.next:      inc  l
            inc  l
            ld   a,l
            cp   lo(batch_end)
            jr   nz,.slot
.done:      pop  hl
            pop  de
            pop  bc
            ret
.is_lower:  push hl                         ; carry if the string in slot HL lies below the text DE
            ld   a,(hl)
            inc  l
            ld   h,(hl)
            ld   l,a
            inc  hl
            ld   a,(hl)
            sub  e
            inc  hl
            ld   a,(hl)
            sbc  a,d
            pop  hl
            ret

; raise_string: move a string's text up to the highest free byte. One that was aimed by hand, and reaches higher, is left.
; In:       HL = its descriptor, DE = that byte
; Out:      DE = the next free byte
; Corrupts: AF, BC, HL
raise_string:
            ld   c,(hl)
            ld   b,0
            push hl
            inc  hl
            ld   a,(hl)
            inc  hl
            ld   h,(hl)
            ld   l,a
            dec  hl
            ld   (unmoved_top),hl
            add  hl,bc
            ex   de,hl
            call compare_hl_de
            ex   de,hl
            jr   c,.left
            lddr
            pop  hl
            inc  de
            call store_next_word
            dec  de
            ret
.left:      pop  hl
            ret

; slide_string: for each_descriptor. Add string_slide to the address of a text in string space.
slide_string:
            push de
            push hl
            call next_word
            call is_in_heap
            ld   hl,(string_slide)
            jr   nc,.done
            add  hl,de
            ex   de,hl
.done:      pop  hl
            push hl
            call store_next_word
            pop  hl
            pop  de
            ret

            endif
