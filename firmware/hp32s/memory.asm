; RAM and the status flags. A pointer takes three nibbles: the low ones of an address in RAM.

; Users keep copies of RAM, so all that stands before console_state must stay where it is, or come with a migration.
LAYOUT          equ &32A1       ; the last digit is the layout's version

        vars RAM
signature:      ds 4            ; LAYOUT, or RAM is cleared at reset
stack_x:        ds 16
stack_y:        ds 16
stack_z:        ds 16
stack_t:        ds 16
last_x:         ds 16
lift:           ds 1            ; 1 if the next number lifts the stack
seed:           ds 15
flags:          ds 3            ; flag n is bit n
style:          ds 1            ; STYLE_FIX and so on
places:         ds 1
angle:          ds 1            ; 0 DEG, 1 RAD, 2 GRAD
radix_comma:    ds 1
contrast:       ds 1
base:           ds 1            ; the bits of a digit: HEXADECIMAL and so on; 0 in DEC
chosen_label:   ds 2            ; by FN=, or 0
pointer:        ds 3            ; the line that runs next, or 0 for PRGM TOP
program_end:    ds 3
variables:      ds 3            ; they reach from here to RAM_END, with A highest
variable_map:   ds 7            ; bit n is set if variable n is there, that is, not 0
sums_map:       ds 2            ; the rest of that map
depth:          ds 1
returns:        ds 3*MAX_DEPTH  ; pointers; that to a job has JOB_BIT set

; Cleared when the calculator is switched off.
console_state:
banner:         ds 1            ; what shows in place of X: BANNER_VARIABLE and so on
warning:        ds 1            ; WARNING_TRIANGLE or WARNING_OVERFLOW, for a second
held:           ds 1            ; what lasts while the key is down: HELD_FUNCTION and so on
dialogue:       ds 1            ; who gets the next key first: IN_PROMPT and so on
scratch:        ds 2*LONG_NIBBLES
console_state_end:

; Cleared at reset.
question:       ds 2            ; the variable that INPUT asks for, or 0
command:        ds 3            ; of the key being dealt with; then the code of the instruction being executed
line_start:     ds 3            ; the line being executed
last_label:     ds 3            ; the one found last, or 0 after an edit
keys_down:      ds 12           ; a byte for each OUT line
key_buffer:     ds 2*BUFFERED_KEYS
saved_d0:       ds 5            ; the interrupted program's
saved_modes:    ds 2
saved_bytes:    ds 6
job:            ds 1            ; the SOLVE or integration under way: JOB_WALK and so on; or 0
job_variable:   ds 2
system_end:
        endvars

PROGRAMS        equ RAM_END-780 ; the user's 390 bytes
        assert system_end <= PROGRAMS,"the system's variables run into the user's memory"
        assert stack_y == stack_x+16 && stack_z == stack_y+16 && stack_t == stack_z+16,"the stack is walked"
        assert last_x == stack_t+16 && lift == last_x+16,"erase_all clears up to lift"
        assert places == style+1,"op_all sets both"
        assert sums_map == variable_map+FIRST_SUM/4,"they are one map"

; Scratch has three uses. While an instruction is being executed no banner shows and no dialogue is open, so it is free.
        vars scratch            ; for the console
banner_value:   ds 4            ; a variable's number, a message line's pointer, or a text's address
dialogue_state: ds 20
segments:       ds SEGMENT_NIBBLES      ; the annunciators to light
variable:       ds 2            ; the one that an instruction works on
        assert $ <= console_state_end
        endvars

        vars scratch            ; for formulas
long_m:         ds LONG_NIBBLES
long_n:         ds LONG_NIBBLES
        endvars

        vars scratch            ; for op_accumulate, beside variable
sums_room:      ds 3
sums_before:    ds 2
sums_due:       ds 2
        endvars

; A formula has no more use for its instruction's code.
        vars command
unit:           ds 1            ; of angles, as in angle
octant:         ds 1
        endvars
first_factor    equ octant      ; 2: the low nibbles of its address

        vars dialogue_state
prompt_code:    ds 3
prompt_points:  ds 1            ; how many have been keyed
prompt_label:   ds 2            ; of GTO . A nn
prompt_tens:    ds 1            ; its first digit plus 1, or 0
        endvars

        vars dialogue_state
entry_number:   ds 16           ; sign, digits and exponent's digits in S, M and X, each filled from the right
entry_whole:    ds 1            ; digits before the point; a lone 0 does not count
entry_decimals: ds 1
entry_powers:   ds 1            ; digits of the exponent
entry_marks:    ds 1            ; bits HAS_POINT and so on
        endvars

menu            equ dialogue_state      ; 3: its command
prefix          equ dialogue_state      ; 3: DO_HYP or DO_CMPLX
item            equ dialogue_state      ; 3: a catalogue's variable, or the pointer to its label
message_length  equ dialogue_state      ; 2
window          equ dialogue_state      ; 1

MAX_DEPTH       equ 7
BUFFERED_KEYS   equ 4

HEXADECIMAL     equ 4
OCTAL           equ 3
BINARY          equ 1

JOB_WALK        equ 1           ; 1 to 3 are SOLVE's phases
INTEGRAL_BIT    equ 2
JOB_INTEGRAL    equ 1<<INTEGRAL_BIT
JOB_BIT         equ 11

STYLE_FIX       equ 0
STYLE_SCI       equ 1
STYLE_ENG       equ 2
STYLE_ALL       equ 3

FLAG_STOP_ON_OVERFLOW equ 5
FLAG_OVERFLOW   equ 6
FLAG_MESSAGES   equ 10

BANNER_VARIABLE equ 1
BANNER_MESSAGE  equ 2
BANNER_INTEGRAL equ 3
BANNER_NOTE     equ 4           ; from here on, texts that any key takes away
BANNER_ERROR    equ 5
BANNER_PROGRAM_ERROR equ 6

WARNING_TRIANGLE equ 1
WARNING_OVERFLOW equ 2

HELD_FUNCTION   equ 1
HELD_RUN        equ 2
HELD_STEP       equ 3
HELD_LINE       equ 4
HELD_SHOW       equ 5

IN_PROMPT       equ 1
IN_MENU         equ 2
IN_PREFIX       equ 3
IN_VARIABLES    equ 4
IN_LABELS       equ 5
IN_WINDOW       equ 6           ; of a binary number
IN_MESSAGE      equ 7           ; from here on, something is being keyed
IN_ENTRY        equ 8

HAS_POINT       equ 0
HAS_EXPONENT    equ 1
HAS_NEGATIVE_EXPONENT equ 2

; Bits of ST. CLRST leaves the last four alone.
OVERFLOWED      equ 0           ; and nobody has dealt with it yet
RUNNING         equ 2
ONE_LINE        equ 3
PAUSING         equ 4
PROGRAM_ENTRY   equ 5
SHIFTED         equ 6
UNREPORTED      equ 8           ; the program has run on past an overflow
AFTER_SHOW      equ 9           ; the last command was SHOW
ONE_JOB         equ 9           ; or, in a run: a single step has started a job, and lasts until that ends
KEY_WAITING     equ 12
ON_DOWN         equ 13          ; interrupts are masked until main has seen ON come up
POLLING         equ 14          ; main scans the keys, so the handler must not
OFF             equ 15

; These live only within one key, one drawing or one instruction, and share four bits.
NEGATIVE        equ 1
AS_ALL          equ 1
SECOND_SHOW     equ 1
SQUARES         equ 1
CROSSED         equ 1
NO_ROOT         equ 1
WAS_SHIFTED     equ 7
CLEAR_PENDING   equ 7
AT_START        equ 10          ; of a text, where a minus has its own segment
LOW_PART        equ 10
CAN_JOIN        equ 11          ; the last character has no point yet
SUBTRACTING     equ 11
