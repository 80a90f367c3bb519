; File names: [user][drive]:name.ext, with spaces allowed around each part.

; dos_parse_name: as dos_parse_pattern, for the name of one file.
; Corrupts: AF, BC, DE, HL
dos_parse_name:
            call dos_parse_pattern
            jr   z,dos_bad_name
            ld   a,FCB_NAME
            call dos_field
            ld   bc,11
            ld   a,'?'
            cpir
            ret  nz
dos_bad_name:
            jump dos_bad_command

; dos_parse_pattern: make a fresh FCB from a name in which ? and * may stand.
; In:       IX = FCB, HL = text, B = its length
; Out:      z if it names no file, only a place
; Corrupts: AF, BC, DE, HL
dos_parse_pattern:
            push bc
            push hl
            push ix
            pop  hl
            ld   bc,FCB_SIZE
            call dos_clear
            ld   a,(iy+DOS_DRIVE)
            and  1
            ld   (ix+FCB_DRIVE),a
            ld   a,(iy+DOS_USER)
            ld   (ix+FCB_USER),a
            pop  hl
            pop  bc
            push bc
            push hl
.colon:     call dos_read_char
            jr   nc,.looked
            xor  ':'
            jr   nz,.colon
            scf
.looked:    pop  hl
            pop  bc
            call c,dos_parse_place

            push ix
            pop  de
            inc  de
            inc  de
            ld   c,8
            call dos_parse_field
            jr   nc,.extension
            ld   (ix+FCB_HAS_TYPE),a
            cp   '.'
            jr   nz,dos_bad_name
.extension: ld   c,3
            call dos_parse_field
            jr   c,dos_bad_name
            ld   a,(ix+FCB_NAME)
            cp   ' '
            ret  nz
            ld   a,(ix+FCB_HAS_TYPE)
            or   a
            ret  z
            jr   dos_bad_name

; dos_parse_place: read the user, the drive and the colon.
; In, Out:  HL, B = the text left
; Corrupts: AF, C
dos_parse_place:
            call dos_skip_spaces
            sub  '0'
            cp   10
            jr   nc,.no_user
            ld   c,a
            call dos_read_char
            sub  '0'
            cp   10
            jr   nc,.user
            dec  c                  ; of two digits, the first can only be 0 or 1
            jp   m,.units
            jr   nz,dos_bad_name
            add  a,10
            cp   16
            jr   nc,dos_bad_name
.units:     ld   c,a
            call dos_read_char
            sub  '0'
.user:      ld   (ix+FCB_USER),c
.no_user:   add  a,'0'
            cp   ' '
            call z,dos_skip_spaces
            cp   ':'
            ret  z
            call dos_drive_number
            ld   (ix+FCB_DRIVE),a
            call dos_skip_spaces
            cp   ':'
            ret  z
            jump dos_bad_command

; dos_drive_number: take a drive's letter; any other is a bad command.
; In:       A = a letter in upper case
; Out:      A = 0 or 1
; Corrupts: F
dos_drive_number:
            sub  'A'
            cp   2
            ret  c
            jump dos_bad_command

; dos_parse_field: copy a name or an extension to DE, padded to C characters.
; Out:      cy, A = the first character that did not belong; nc at the end of the text. DE, HL and B move on.
; Corrupts: C
dos_parse_field:
            call dos_skip_spaces
.char:      jr   nc,.pad
            cp   '*'
            jr   z,.star
            call dos_is_separator
            jr   z,.ended
            ld   (de),a
            inc  de
            call dos_read_char
            dec  c
            jr   nz,.char
            ret  nc
.ended:     cp   ' '
            scf
            call z,dos_skip_spaces
.pad:       push af
            ld   a,' '
            call .fill
            pop  af
            ret
.star:      ld   a,'?'
            call .fill
            jr   dos_skip_spaces
.fill:      inc  c
.next:      dec  c
            ret  z
            ld   (de),a
            inc  de
            jr   .next

; dos_is_separator: test a character.
; Out:      z if the character in A cannot be part of a name
; Corrupts: F
dos_is_separator:
            cp   ' '+1
            jr   nc,.printable
            cp   a
            ret
.printable: push bc
            push hl
            ld   hl,.all
            ld   bc,.end-.all
            cpir
            pop  hl
            pop  bc
            ret
.all:       db   "%(),./:;<=>[\]_|",&7F
.end:

; dos_skip_spaces: as dos_read_char, for the next character that is not a space.
; Corrupts: F
dos_skip_spaces:
            call dos_read_char
            ret  nc
            cp   ' '
            jr   z,dos_skip_spaces
            scf
            ret

; dos_read_char: take a character of a name.
; In, Out:  HL, B = the text left
; Out:      cy, A = its next character in upper case; nc at the end
; Corrupts: F
dos_read_char:
            ld   a,b
            or   a
            ret  z
            dec  b
            rst  RAM_LAM
            inc  hl
            and  &7F
            call dos_upper
            scf
            ret

; dos_upper: make the character in A upper case.
; Corrupts: F
dos_upper:  cp   'a'
            ret  c
            cp   'z'+1
            ret  nc
            sub  'a'-'A'
            ret

; dos_set_extension: give the FCB the extension at HL.
; Corrupts: AF, BC, DE, HL
dos_set_extension:
            push hl
            ld   a,FCB_TYPE
            call dos_field
            pop  de
            ex   de,hl
            ld   bc,3
            ldir
            ret

dos_none:   db   "   "
dos_bas:    db   "BAS"
dos_bin:    db   "BIN"
dos_bak:    db   "BAK"
dos_unfinished:
            db   "$$$"
