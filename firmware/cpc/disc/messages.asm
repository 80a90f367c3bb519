; Errors and their messages. None of the error routines returns: they unwind to dos_stack with nc z and A = error.

DOS_WORD_ROOM   equ 5               ; the columns that must follow a space

; dos_bad_command: report a name or a parameter that cannot be used.
dos_bad_command:
            ld   hl,dos_bad_command_text
            ld   a,DOS_BAD_COMMAND
            ; falls through

; dos_complain: report an error on a line of its own.
; In:       HL = message, A = error
dos_complain:
            push af
            call dos_new_line
            call dos_print_line
            jr   dos_reported

; These three are about the file that IX names.
dos_not_found:
            ld   de,dos_not_found_text
            ld   a,DOS_NOT_FOUND
            jr   dos_file_error
dos_exists: ld   de,dos_exists_text
            ld   a,DOS_EXISTS
            jr   dos_file_error
dos_read_only:
            ld   de,dos_read_only_text
            ld   a,DOS_READ_ONLY
dos_file_error:
            push af
            push ix
            pop  hl
            inc  hl
            inc  hl
            call dos_name_message
            jr   dos_reported

; These are about its drive.
dos_directory_full:
            ld   hl,dos_directory_full_text
            ld   a,DOS_NO_ENTRY
            jr   dos_drive_error
dos_disc_full:
            call dos_flush          ; the cache may hold the last whole extent
            ld   hl,dos_disc_full_text
            ld   a,DOS_NO_BLOCK
dos_drive_error:
            push af
            ld   e,(ix+FCB_DRIVE)
            call dos_drive_message
dos_reported:
            pop  af
            or   DOS_REPORTED
            ; falls through

; dos_throw: unwind.
; In:       A = error. All but a change of disc have been reported by now, if they are to be.
dos_throw:  ld   hl,dos_changed_text
            cp   DOS_CHANGED
            jr   z,dos_drive_error
            call dos_forget
            ld   sp,(dos_stack)
            cp   a
            ret

; dos_name_message: print the name at HL and the text at DE, on a line of their own.
; Corrupts: AF, BC, HL
dos_name_message:
            call dos_new_line
            call dos_print_name
            ld   h,d
            ld   l,e
            jr   dos_print_line

; dos_drive_message: print drive E and the text at HL, on a line of their own.
; Corrupts: AF, HL
dos_drive_message:
            push hl
            call dos_print_drive
            pop  hl
dos_print_line:
            call dos_print
            ; falls through

; dos_new_line: start one.
; Corrupts: A
dos_new_line:
            ld   a,13
            call TXT_OUTPUT
            ld   a,10
            jp   TXT_OUTPUT

; dos_print: print a message. Near the window's right edge a space starts a new line, however long the next word is.
; In:       HL = text with bit 7 set on its last character
; Out:      HL = just past it
; Corrupts: AF
dos_print:  ld   a,(hl)
            and  &7F
            cp   ' '
            call z,dos_space_or_line
            call TXT_OUTPUT
            bit  7,(hl)
            inc  hl
            jr   z,dos_print
            ret

; dos_space_or_line: choose what stands between two words.
; Out:      A = a space; or a line feed, the carriage having been returned
; Corrupts: F
dos_space_or_line:
            push de
            push hl
            call TXT_GET_WINDOW
            ld   a,d
            sub  h
            ld   d,a                        ; the width, less 1
            call TXT_GET_CURSOR
            ld   a,h
            add  a,DOS_WORD_ROOM-2
            cp   d
            pop  hl
            pop  de
            ld   a,' '
            ret  c
            ld   a,13
            call TXT_OUTPUT
            ld   a,10
            ret

; dos_print_drive: start a new line with the name of drive E.
; Corrupts: AF, HL
dos_print_drive:
            ld   hl,dos_drive_text
            call dos_print
            ld   a,e
            add  a,'A'
            call TXT_OUTPUT
            jr   dos_print

; dos_print_name: print a name, a dot and an extension.
; In:       HL = eleven characters
; Out:      HL = just past them
; Corrupts: AF, B
dos_print_name:
            ld   b,8
            call .next
            ld   a,'.'
            call TXT_OUTPUT
            ld   b,3
.next:      rst  RAM_LAM
            inc  hl
            and  &7F
            call TXT_OUTPUT
            djnz .next
            ret

; dos_print_number: print A in three columns.
; Corrupts: AF, BC, D
dos_print_number:
            ld   bc,100<<8|' '
            call dos_print_digit
            ld   b,10
            call dos_print_digit
            add  a,'0'
            jp   TXT_OUTPUT

; dos_print_digit: print A \ B, or the character in C for a 0.
; Out:      A = A MOD B; C = '0' after any other digit
; Corrupts: F, D
dos_print_digit:
            ld   d,'0'-1
.divide:    inc  d
            sub  b
            jr   nc,.divide
            add  a,b
            push af
            ld   a,d
            cp   '0'
            ld   a,c
            jr   z,.print
            ld   c,'0'
            ld   a,d
.print:     call TXT_OUTPUT
            pop  af
            ret

dos_drive_text:
            dc   13,10,"Drive "
            dc   ": "
dos_user_text:
            dc   "user"
dos_free:   dc   "K free",13,10,13,10
dos_bad_command_text:
            dc   "Bad command"
dos_not_found_text:
            dc   " not found"
dos_exists_text:
            dc   " already exists"
dos_read_only_text:
            dc   " is read only"
dos_directory_full_text:
            dc   "directory full"
dos_disc_full_text:
            dc   "disc full"
dos_changed_text:
            dc   "disc changed"
dos_missing:
            dc   "disc missing"
dos_protected:
            dc   "disc is write protected"
dos_read_fail:
            dc   "read fail"
dos_write_fail:
            dc   "write fail"
dos_question:
            dc   13,10,"Retry, Ignore or Cancel? "
dos_no_boot:
            dc   "Failed to load boot sector"
dos_no_system:
            dc   13,10,"Failed to load CP/M",13,10
