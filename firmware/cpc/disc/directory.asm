; The sector cache, the directory and the map of blocks in use. IX = an FCB throughout.

; dos_parameter: read a drive's parameter.
; In:       A = a field of the parameters of the FCB's drive
; Out:      A = its value
; Corrupts: F
dos_parameter:
            push hl
            push de
            bit  0,(ix+FCB_DRIVE)
            jr   z,.drive_a
            add  a,DPB_SPACING
.drive_a:   ld   e,a
            ld   d,0
            ld   hl,(fdc_dpb)
            add  hl,de
            ld   a,(hl)
            pop  de
            pop  hl
            ret

; dos_log_in: find out the format of the disc in the FCB's drive.
; Corrupts: AF, BC, DE, HL
dos_log_in: ld   e,(ix+FCB_DRIVE)
            ld   (iy+DOS_ACTIVE),e
            ld   a,DPB_FIXED
            call dos_parameter
            or   a
            jr   nz,dos_catch_up
            ld   d,a
            ld   a,FDC_READ_ID
            call fdc_run
            jump nc,dos_throw
            ld   a,(fdc_results+FDC_ID_SECTOR)
            call fdc_select_format
            ; falls through

; dos_catch_up: forget the cache, and the map too if a disc may have been changed.
; Corrupts: AF, HL
dos_catch_up:
            call fdc_wake
            call fdc_rest
            ld   hl,fdc_changed
            xor  a
            cp   (hl)
            jr   z,dos_forget
            ld   (hl),a
            ld   (iy+DOS_MAP_VALID),a
            ; falls through

; dos_forget: empty the cache, written or not.
; Corrupts: HL
dos_forget: ld   hl,0
            ld   (fdc_guard),hl
            assert dos_scrambled == fdc_guard+1,"these are cleared as a pair"
            ld   hl,dos_dirty
            ld   (hl),0
            ld   hl,&FFFF
            ld   (dos_cached),hl
            ret

; dos_claim: make the cache stand for a logical sector of the FCB's drive, without reading it.
; In:       DE = sector
; Out:      z if it already did
; Corrupts: AF, BC, DE, HL
dos_claim:  ld   a,(ix+FCB_DRIVE)
            rrca
            or   d
            ld   d,a
            ld   hl,(dos_cached)
            sbc  hl,de
            ret  z
            push de
            call dos_flush
            pop  de
            ld   (dos_cached),de
            or   &FF
            ret

; dos_load: bring the logical sector DE into the cache.
; Corrupts: AF, BC, DE, HL
dos_load:   call dos_claim
            ret  z
            ld   b,FDC_READ
            jr   dos_move_sector

; dos_flush: write the cache if it is dirty, but only to the disc that it was meant for.
; Corrupts: AF, BC, DE, HL
dos_flush:  ld   a,(dos_dirty)
            or   a
            ret  z
            ld   (fdc_guard),a
            ld   b,FDC_WRITE
            ; falls through

; dos_move_sector: read or write the sector that the cache stands for.
; In:       B = command
dos_move_sector:
            push ix
            ld   hl,(dos_cached)
            xor  a
            add  hl,hl
            rla
            srl  h
            rr   l
            ld   e,a
            call fdc_parameters
            ld   d,(ix+DPB_RESERVED)
            push bc
            ld   c,(ix+DPB_SECTORS)
            xor  a
            ld   b,a
.divide:    inc  d
            jr   z,.divided         ; only if the parameters were overwritten
            sbc  hl,bc
            jr   nc,.divide
.divided:   dec  d
            ld   a,l
            add  a,c
            add  a,(ix+DPB_FIRST)
            pop  bc
            pop  ix
            ld   c,a
            dos_address DOS_SECTOR
            ld   a,b
            call fdc_run
            jump nc,dos_throw
            ld   (dos_dirty),a
            ld   (fdc_guard),a
            ret

; dos_sector_of: find a record's sector.
; In:       A = a block; bit 2 of FCB_NEXT = which half
; Out:      DE = logical sector
; Corrupts: F
dos_sector_of:
            ld   d,0
            add  a,a
            ld   e,a
            rl   d
            bit  2,(ix+FCB_NEXT)
            ret  z
            inc  e
            ret

; dos_block_slot: find a record's block.
; Out:      HL = where the FCB lists the block that holds record FCB_NEXT
; Corrupts: AF, DE
dos_block_slot:
            ld   a,(ix+FCB_NEXT)
            rrca
            rrca
            rrca
            and  15
            add  a,FCB_BLOCKS
            ; falls through

; dos_field: find a field of the FCB.
; In:       A = a field of the FCB
; Out:      HL = its address
; Corrupts: F, DE
dos_field:  push ix
            pop  hl
            ld   e,a
            ld   d,0
            add  hl,de
            ret

; dos_next_record: step to the next record.
; Out:      HL = record FCB_NEXT's place in the cache; FCB_NEXT is one more
; Corrupts: AF, DE
dos_next_record:
            ld   a,(ix+FCB_NEXT)
            inc  (ix+FCB_NEXT)
            add  a,a
            add  a,a
            ; falls through

; dos_in_cache: index the cache.
; Out:      HL = the address of 32-byte piece A (MOD 16) of the cache
; Corrupts: AF, DE
dos_in_cache:
            and  15
            ld   l,a
            ld   h,0
            rept 5
            add  hl,hl
            endr
            ld   de,DOS_SECTOR
            add  hl,de
            jump dos_locate

; dos_rewind: go to before the first directory entry.
; Corrupts: nothing
dos_rewind: ld   (iy+DOS_INDEX),-1
            ret

; dos_next_entry: walk the directory.
; Out:      cy, HL = the next entry; or nc at the end, with every change written
; Corrupts: AF, BC, DE
dos_next_entry:
            inc  (iy+DOS_INDEX)
            ld   a,DPB_LAST_ENTRY
            call dos_parameter
            and  &7F
            cp   (iy+DOS_INDEX)
            jr   c,.end
            ld   a,(iy+DOS_INDEX)
            rept 4
            rrca
            endr
            and  15
            ld   e,a
            ld   d,0
            call dos_load
            ld   a,(iy+DOS_INDEX)
            call dos_in_cache
            scf
            ret
.end:       call dos_flush
            or   a
            ret

; dos_first_match, dos_next_match: as dos_next_entry, for entries with the FCB's user and name. A ? matches anything.
; Corrupts: AF, BC, DE
dos_first_match:
            call dos_rewind
dos_next_match:
            call dos_next_entry
            ret  nc
            call dos_matches
            jr   nz,dos_next_match
            scf
            ret

; dos_matches: compare an entry with the FCB.
; In:       HL = entry
; Out:      z if it has the FCB's user and name
; Corrupts: AF, B, DE
dos_matches:
            ld   a,(hl)
            cp   (ix+FCB_USER)
            ret  nz
            push hl
            push ix
            pop  de
            inc  de
            ld   b,11
.next:      inc  de
            inc  hl
            ld   a,(de)
            cp   '?'
            jr   z,.same
            xor  (hl)
            and  &7F
            jr   nz,.out
.same:      djnz .next
.out:       pop  hl
            ret

; dos_entry_field: read a field of an entry.
; In:       HL = entry, A = a field as in an FCB
; Out:      A = its value, with the flags of OR A
; Corrupts: DE
dos_entry_field:
            push hl
            ld   e,a
            ld   d,0
            add  hl,de
            dec  hl
            ld   a,(hl)
            pop  hl
            or   a
            ret

; dos_is_read_only: test an entry.
; In:       HL = entry
; Out:      the sign flag is set if it is
; Corrupts: A, DE
dos_is_read_only:
            ld   a,FCB_TYPE
            jr   dos_entry_field

; dos_find_extent: search the directory.
; Out:      cy, HL = the entry for the FCB's name and extent; nc if there is none
; Corrupts: AF, BC, DE
dos_find_extent:
            call dos_first_match
.test:      ret  nc
            ld   a,FCB_EXTENT
            call dos_entry_field
            cp   (ix+FCB_EXTENT)
            scf
            ret  z
            call dos_next_match
            jr   .test

; dos_erase_all: erase every entry that matches the FCB.
; Corrupts: AF, BC, DE, HL
dos_erase_all:
            call dos_first_match
.erase:     ret  nc
            call dos_erase_entry
            call dos_next_match
            jr   .erase

; dos_erase_entry: mark an entry in the cache as free.
; In:       HL = entry
; Corrupts: A
dos_erase_entry:
            ld   (hl),DOS_FREE_ENTRY
            ; falls through

; dos_entry_changed: the cache holds a changed part of the directory.
; Corrupts: A
dos_entry_changed:
            ld   (iy+DOS_SUM),0
dos_make_dirty:
            ld   a,&FF
            ld   (dos_dirty),a
            ret

; dos_rename_all: give every entry that matches the FCB the user and name at HL.
; Corrupts: AF, BC, DE, HL
dos_rename_all:
            push hl
            call dos_first_match
.rename:    pop  de
            ret  nc
            push de
            ex   de,hl
            ld   bc,12
            ldir
            call dos_entry_changed
            call dos_next_match
            jr   .rename

; dos_build_map: mark the blocks that the directory and its files take.
; Out:      A = a sum of the entries in use, never 0
; Corrupts: F, BC, DE, HL
dos_build_map:
            ld   (iy+DOS_MAP_VALID),0
            ld   (iy+DOS_LAST_BLOCK),0
            dos_address DOS_MAP
            ld   bc,32
            call dos_clear
            ld   a,DPB_LAST_ENTRY
            call dos_parameter
            rlca
            rlca
            rlca
            and  3
            ld   c,a
.directory: ld   a,c
            call dos_mark
            dec  c
            jp   p,.directory
            call dos_rewind
.entry:     push bc
            call dos_next_entry
            pop  bc
            jr   nc,.end
            ld   a,(hl)
            cp   DOS_FREE_ENTRY
            jr   z,.entry
            ld   b,DOS_ENTRY_SIZE
.byte:      ld   a,b
            cp   16+1
            ld   a,(hl)
            inc  hl
            jr   nc,.add
            or   a
            call nz,dos_mark
.add:       rlc  c
            add  a,c
            ld   c,a
            djnz .byte
            jr   .entry
.end:       ld   a,c
            or   a
            ret  nz
            inc  a
            ret

; dos_mark: mark block A as used.
; Out:      z if it was free
; Corrupts: F
dos_mark:   push hl
            push de
            push bc
            ld   c,a
            and  7
            ld   b,a
            inc  b
            ld   a,c
            rrca
            rrca
            rrca
            and  31
            ld   e,a
            ld   d,0
            dos_address DOS_MAP
            add  hl,de
            ld   a,1
.shift:     rrca
            djnz .shift
            ld   b,(hl)
            ld   e,a
            or   b
            ld   (hl),a
            ld   a,e
            and  b
            ld   a,c
            pop  bc
            pop  de
            pop  hl
            ret

; dos_allocate: take a block.
; Out:      cy, A = the lowest free block, now marked; nc if there is none
; Corrupts: F
dos_allocate:
            ld   a,DPB_LAST_BLOCK
            call dos_parameter
            cp   (iy+DOS_LAST_BLOCK)
            ret  z
            inc  (iy+DOS_LAST_BLOCK)
            ld   a,(iy+DOS_LAST_BLOCK)
            call dos_mark
            jr   nz,dos_allocate
            scf
            ret

; dos_scramble: if dos_scrambled says so, XOR the record at HL with the key of protected files.
; Corrupts: AF
dos_scramble:
            ld   a,(dos_scrambled)
            rra
            ret  nc
            push bc
            push de
            push hl
            ld   de,.key
            ld   b,DOS_RECORD_SIZE
.next:      ld   a,(de)
            xor  (hl)
            ld   (hl),a
            inc  de
            inc  hl
            djnz .next
            pop  hl
            pop  de
            pop  bc
            ret
.key:                               ; part of the file format, as seen by saving known bytes
            db   &AB,&2C,&ED,&EA,&6C,&37,&3F,&EC,&9B,&DF,&7A,&0C,&3B,&D4,&6D,&F5
            db   &04,&44,&03,&11,&DF,&59,&8F,&21,&73,&7A,&CC,&83,&DD,&30,&6A,&30
            db   &D3,&8F,&02,&F0,&60,&6B,&94,&E4,&B7,&F3,&03,&A8,&60,&88,&F0,&43
            db   &E8,&8E,&43,&A0,&CA,&84,&31,&53,&F3,&1F,&C9,&E8,&AD,&C0,&BA,&6D
            db   &93,&08,&D4,&6A,&2C,&B2,&07,&27,&C0,&99,&EE,&89,&AF,&C3,&53,&AB
            db   &2B,&34,&5C,&2F,&13,&EE,&AA,&2C,&D9,&F4,&BC,&12,&B3,&C5,&1C,&68
            db   &01,&20,&2C,&FA,&77,&A6,&B5,&A4,&FC,&9B,&F1,&32,&5B,&C3,&70,&77
            db   &85,&36,&BE,&5B,&8C,&C8,&B5,&C2,&F0,&0B,&98,&0F,&36,&9D,&D8,&96
