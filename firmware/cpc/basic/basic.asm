; BASIC 1.1 and 1.0, compatible with Locomotive BASIC. It reaches the machine through the firmware's jumpblock, bar one
; way into the line editor and one into the maths. The labels that start basic_ are watched from outside, by typein.cpc.drive.
;
; Conventions that hold in every file:
;
; Text.       HL points at the token to be read next, and never rests on a space.
; Values.     C = INTEGER, STRING or REAL. DE = the integer itself, or the address of the real or of the string's
;             descriptor. A real lasts only until the next expression is evaluated: push_value keeps it.
; Statements. do_... is entered with HL after the keyword, and A and carry as next_char gives them. It returns HL at the
;             end of the statement, and corrupts all else.
; Functions.  fn_... returns a value and corrupts all else. Those of one argument get it as a value and may corrupt HL.
;             The others get HL after the keyword, and return it after the last bracket.
; Errors.     Any routine may leave through `error`, which resets the stack.
; Headers.    "As x" or "the same" takes over In, Out and Corrupts from x, or from the routine above. A statement or a
;             function has the contract given here, so its header gives only its syntax.
; IX and IY.  Only a routine that says so keeps them.
            section basic

            include "tokens.asm"
            include "workspace.asm"

            db   &80,1,2*(BASIC_VERSION-10),0 ; class (built-in foreground ROM), mark, version, modification
            dw   .names
            jp   cold_start
.names:     dc   "BASIC"
            db   0

            include "expression.asm"
            include "arguments.asm"
            include "values.asm"
            include "command.asm"
            include "run.asm"
            include "errors.asm"
            include "scanner.asm"
            include "bytes.asm"
            include "keywords.asm"
            include "tokenise.asm"
            include "list.asm"
            include "program.asm"
            include "renum.asm"
            include "types.asm"
            include "operators.asm"
            include "functions.asm"
            include "variables.asm"
            include "arrays.asm"
            include "user-functions.asm"
            include "heap.asm"
            include "collector.asm"
            include "strings.asm"
            include "jumps.asm"
            include "loops.asm"
            include "events.asm"
            include "streams.asm"
            include "print.asm"
            include "using.asm"
            include "input.asm"
            include "screen.asm"
            include "graphics.asm"
            include "sound.asm"
            include "keyboard.asm"
            include "memory.asm"
            include "files.asm"
            include "load.asm"
            include "linger.asm"
            include "numbers/numbers.asm"
