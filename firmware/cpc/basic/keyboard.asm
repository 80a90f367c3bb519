; Reading and redefining keys.

KEY_COUNT       equ 80

fn_inkey:   call to_byte
            cp   KEY_COUNT
            jump nc,error_argument
            call KM_TEST_KEY
            ld   a,c                        ; 32 for SHIFT and 128 for CONTROL
            jump nz,byte_result
            ld   a,-1
            jump signed_byte_result

fn_joy:     call to_byte
            cp   2
            jump nc,error_argument
            call KM_GET_JOYSTICK
            dec  e
            jump nz,byte_result
            ld   a,l
            jump byte_result

fn_inkey_string:
            call KM_READ_CHAR
            jr   nc,.result
            cp   CHAR_ESCAPE
            jr   nz,.char
            call KM_READ_CHAR
            jr   nc,.escape
            cp   CHAR_BREAK_MARK            ; an ESC that is about to pause the program is not for it to read
            jr   z,.result
            call KM_CHAR_RETURN
.escape:    ld   a,CHAR_ESCAPE
.char:      scf
.result:    jump optional_char_result

; KEY token,text$ or KEY DEF key,repeat[,normal[,shift[,control]]]
do_key:     cp   T_DEF
            jr   z,.define
            call eval_byte
            or   &80                        ; 0-31 and 128-159 mean the same
            push af
            call expect_comma
            call eval_string
            call release
            ld   c,b
            pop  af
            ld   b,a
            push hl
            ex   de,hl
            call KM_SET_EXPAND
            pop  hl
            ret  c
            jump error_argument             ; no such token, or no room
.define:    call next_char
            ld   a,KEY_COUNT
            call eval_below
            ld   c,a
            ld   a,2
            call next_below
            neg                             ; &FF lets it repeat
            ld   de,KM_SET_REPEAT
            call .set
            ld   de,KM_SET_TRANSLATE
            call .code
            ld   de,KM_SET_SHIFT
            call .code
            ld   de,KM_SET_CONTROL
.code:      call skip_comma
            ret  nz                         ; codes that are left off stay as they were
            call eval_byte
.set:       ld   b,a
            ld   a,c
            push bc
            call call_keeping_text
            pop  bc
            ret
