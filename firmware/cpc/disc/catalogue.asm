; CAT and |DIR.

; An item of the catalogue in the caller's buffer, as programs read it after CAT: &FF, the name, and the size in K.
DOS_ITEM_SIZE   equ 14
DOS_ITEM_K      equ 12

; dos_dir: |DIR[,pattern]. The names, in the directory's order.
dos_dir:    or   a
            jr   nz,.pattern
            call dos_plain_command
            ld   b,a
            jr   .list
.pattern:   call dos_command
            db   1
            call dos_string
            ld   a,b
            or   a
            jump z,dos_bad_command
.list:      ld   a,12+3
            call dos_begin_listing
            call dos_rewind
            ld   c,0
.entry:     push bc
            call dos_next_listed
            pop  bc
            jr   nc,.end
            ld   a,FCB_EXTENT
            call dos_entry_field
            jr   nz,.entry
            ld   a,c
            or   a
            call nz,dos_gap
            inc  hl
            call dos_print_name
            inc  c
            ld   a,(dos_columns)
            sub  c
            jr   nz,.entry
            ld   c,a
            call dos_new_line
            jr   .entry
.end:       ld   a,c
            or   a
            call nz,dos_new_line
            ; falls through

; dos_end_listing: print the free space.
; Out:      cy nz
; Corrupts: AF, BC, DE, HL
dos_end_listing:
            call dos_build_map
            ld   c,-1
.count:     inc  c
            call dos_allocate
            jr   c,.count
            call dos_new_line
            ld   a,c
            call dos_print_number
            ld   hl,dos_free
            call dos_print
            jump dos_done

; dos_begin_listing: log the disc in, count the columns, and print the heading.
; In:       HL = pattern, B = its length, A = width of a column
; Out:      IX = the pattern's FCB
; Corrupts: AF, BC, DE, HL
dos_begin_listing:
            push af
            call dos_scratch_fcb
            call dos_parse_pattern
            jr   nz,.parsed
            ld   a,FCB_NAME
            call dos_field
            ld   b,11
.all:       ld   (hl),'?'
            inc  hl
            djnz .all
.parsed:    call dos_log_in
            call TXT_GET_WINDOW
            pop  bc
            ld   a,d
            add  a,1+3              ; the last column needs no gap
            ld   c,-1
.divide:    inc  c
            sub  b
            jr   nc,.divide
            ld   a,c
            cp   1
            adc  a,0
            ld   (dos_columns),a
            ld   e,(ix+FCB_DRIVE)
            call dos_print_drive
            ld   hl,dos_user_text
            call dos_print
            ld   a,(ix+FCB_USER)
            call dos_print_number
            call dos_new_line
            jump dos_new_line

; dos_next_listed: dos_next_match, leaving out hidden files.
; Corrupts: AF, BC, DE
dos_next_listed:
            call dos_next_match
            ret  nc
            ld   a,FCB_TYPE+1
            call dos_entry_field
            jp   m,dos_next_listed
            scf
            ret

; dos_catalogue: CAS CATALOG, for a disc. The names and sizes, sorted in the caller's buffer.
dos_catalogue:
            ld   a,(iy+DOS_OUT_STATE)
            or   a
            jr   nz,.busy
            dos_put DOS_OUT_BUFFER,d,e
.busy:      push de
            ex   de,hl
            ld   bc,DOS_BUFFER_SIZE
            call dos_clear
            ld   a,17+3
            call dos_begin_listing  ; B is 0: all files
            call dos_rewind
            ld   c,0
.entry:     push bc
            call dos_next_listed
            pop  bc
            pop  de
            push de
            jr   nc,.sorted
            call dos_add_item
            jr   .entry

.sorted:    dos_address DOS_LISTED
            ld   (hl),c
            ld   a,(dos_columns)
            ld   b,a
            ld   a,c
            ld   e,0
.rows:      or   a
            jr   z,.print
            inc  e
            sub  b
            jr   nc,.rows
.print:     ld   a,e
            ld   (dos_rows),a
            pop  de
            ld   b,0
.row:       ld   a,(dos_rows)
            cp   b
            jump z,dos_end_listing
            push bc
.item:      call dos_print_item
            ld   a,(dos_rows)
            add  a,b
            ld   b,a
            cp   c
            jr   nc,.row_done
            call dos_gap
            jr   .item
.row_done:  call dos_new_line
            pop  bc
            inc  b
            jr   .row

; dos_add_item: enter a directory entry in its place in the catalogue, or add it to its file's size.
; In:       HL = entry, DE = catalogue, C = items in it
; Out:      C
; Corrupts: AF, B, DE, HL
dos_add_item:
            ex   de,hl
            ld   b,c
            inc  b
            jr   .test
.compare:   push bc
            push de
            push hl
            ld   b,11
.char:      inc  de
            inc  hl
            rst  RAM_LAM
            and  &7F
            ld   c,a
            ld   a,(de)
            and  &7F
            cp   c
            jr   nz,.compared
            djnz .char
.compared:  pop  hl
            pop  de
            pop  bc
            jr   z,.size
            jr   c,.insert
            push de
            ld   de,DOS_ITEM_SIZE
            add  hl,de
            pop  de
.test:      djnz .compare

.insert:    inc  c
            push bc
            push hl
            push de
            ex   de,hl              ; move up the B items from here on, and the zeros after them
            inc  b
            ld   hl,0
            push de
            ld   de,DOS_ITEM_SIZE
.multiply:  add  hl,de
            djnz .multiply
            ld   b,h
            ld   c,l
            pop  hl
            add  hl,bc
            dec  hl
            ex   de,hl
            add  hl,de
            ex   de,hl
            call KL_LDDR
            inc  hl
            ex   de,hl
            pop  hl
            push hl
            push de
            ld   bc,DOS_ITEM_K
            ldir
            xor  a
            ld   (de),a
            pop  hl
            ld   (hl),&FF
            pop  de
            pop  hl
            pop  bc

.size:      push bc
            ld   bc,DOS_ITEM_K
            add  hl,bc
            rst  RAM_LAM
            ex   de,hl
            ld   c,FCB_BLOCKS-FCB_USER
            add  hl,bc
            ld   b,c
            ld   c,a
.block:     ld   a,(hl)
            inc  hl
            or   a
            jr   z,.none
            inc  c
.none:      djnz .block
            ld   a,c
            ld   (de),a
            pop  bc
            ret

; dos_print_item: print a file's name, its read-only mark and its size.
; In:       DE = catalogue, B = which item
; Corrupts: AF, HL
dos_print_item:
            push bc
            push de
            ex   de,hl
            ld   de,DOS_ITEM_SIZE
            inc  b
            jr   .test
.skip:      add  hl,de
.test:      djnz .skip
            inc  hl
            call dos_print_name
            dec  hl
            dec  hl
            dec  hl
            rst  RAM_LAM
            rla
            ld   a,' '
            jr   nc,.flag
            ld   a,'*'
.flag:      call TXT_OUTPUT
            inc  hl
            inc  hl
            inc  hl
            rst  RAM_LAM
            call dos_print_number
            ld   a,'K'
            pop  de
            pop  bc
            jp   TXT_OUTPUT

; dos_gap: print the space between two columns.
; Corrupts: A
dos_gap:    ld   a,' '
            call TXT_OUTPUT
            call TXT_OUTPUT
            jp   TXT_OUTPUT
