; BASIC's RAM. Upwards from &170 lie the program, simple variables, arrays, free space, strings and HIMEM.
;
; Listings and debuggers use the variables that are pinned with `at`, so those have the original's places and forms. The
; rest fill the gaps. All is zero at power-on.
;
; Scratch memory, and what may count on it:
;
;   line_buffer    a statement at a time, never an expression. The prompt, EDIT, LIST, INPUT and LOAD keep a line of text
;                  in it; SOUND, ENV, ENT and SYMBOL a block for the firmware; CALL its parameters; SAVE its three numbers
;   scratch_word   lost in any expression. Used by find_element, INSTR, ENV and ENT, RUN" and forget_shortcuts
;   accumulator    the latest real result, until the next operator or function
;   left_operand   an integer made real, during one operator
;   num_...        the last number read or printed (numbers/numbers.asm). HEX$ and BIN$ share num_text
;   name_token     with name_type: the last name read, so lost in any expression
;   scan_line      the line that a search of the program is in: FOR, WHILE and each_token

TOKENS          equ &0040                   ; a typed line, tokenised
TOKENS_END      equ TOKENS+300              ; a line of so many bytes is too long
PROGRAM         equ &0170
MACHINE_STACK   equ &C000
STACK_LIMIT     equ &BEE0                   ; leaves the maths and an interrupt room above the disc ROM's variables

EVENT_STRIDE    equ 16                      ; ticker link and counts (6), event block (7), handler (2), old priority
TICKER_PART     equ 6
EVENT_PART      equ 7
EVENT_COUNT     equ 7                       ; timers 0-3, then the three sound queues
TEMPORARIES     equ 10
LETTERS         equ 26
HOOK_SIZE       equ 3

; Pin the next variable.
            macro at in_1_1,in_1_0
            if BASIC_VERSION == 11
            ds   in_1_1-$
            else
            ds   in_1_0-$
            endif
            endm

            vars &AC00
workspace:
drops_spaces:       ds 1                    ; not 0: lines are stored without their spare spaces
                    if BASIC_VERSION == 10
ready_hook:         ds HOOK_SIZE            ; each is a RET, until a program puts a JP there
error_hook:         ds HOOK_SIZE
                    ds 7*HOOK_SIZE          ; hooks that are never called here
hooks_end:
                    endif
                    at &AC08,&AC23
printer_column:     ds 1                    ; counted from 1
printer_width:      ds 1
file_column:        ds 1
stream:             ds 1
renum_step:         ds 2
auto_line:          ds 2
auto_step:          ds 2                    ; 0 when AUTO is off
last_stored_line:   ds 2
far_address:        ds 2                    ; of CALL or an RSX
far_rom:            ds 1
event_blocks:       ds EVENT_COUNT*EVENT_STRIDE
                    at &AC8A,&ACA4
line_buffer:        ds 257
                    at &AD8C,&ADA6
failed_line:        ds 2                    ; basic_current_line at the last error
error_statement:    ds 2
                    at &AD90,&ADAA
basic_error_number: ds 1
disc_error:         ds 1
error_is_quiet:     ds 1                    ; the disc ROM has shown its own message
basic_error_line:   ds 2
                    at &AD96,&ADAF
control:                                    ; what reset_control clears
error_handler:      ds 2                    ; each handler is the address before its line, or 0
in_handler:         ds 1                    ; &FF between a trapped error and its RESUME
break_handler:      ds 2
continue_at:        ds 2
control_end:
statement_start:    ds 2
break_pressed:      ds 1
tracing:            ds 1
program_has_run:    ds 1                    ; since the last edit
value_top:          ds 2                    ; values and unfinished frames lie between frames_top and here
parameter_chain:    ds 2                    ; the parameters that the running FN can see
parameter_strings:  ds 2                    ; the string parameters of all running FNs, for the collector
name_token:         ds 2
name_type:          ds 1
scan_line:          ds 2
loop_end:           ds 2
loop_start:         ds REAL_SIZE
loop_steps:         ds 1                    ; 0 for the test before the first pass
                    at &ADB7,&ADD0
variable_chains:    ds 2*LETTERS            ; by first letter
function_chain:     ds 2
array_chains:       ds 2*3                  ; real, integer, string
                    at &ADF3,&AE0C
letter_sizes:       ds LETTERS              ; of the values of names with no suffix: one more than the type
parked_floor:       ds 2                    ; heap_floor and heap_top while a program loads
parked_top:         ds 2
parked_variables:   ds 2
parked_arrays:      ds 2                    ; as an offset
chain_line:         ds 2
                    at &AE17,&AE30
data_pointer:       ds 2                    ; at the comma before the next item, or where to look for more DATA
scratch_word:       ds 2
string_slide:       ds 2
                    at &AE1D,&AE36
basic_current_line: ds 2                    ; the address of the running line's number; 0 in direct mode
file_buffer:        ds 2                    ; 0 if there is none
lent_himem:         ds 2                    ; what HIMEM goes back to when the buffer is given up
file_flags:         ds 1
file_type:          ds 1
file_length:        ds 2
zero_value:         ds REAL_SIZE            ; what an unset variable reads as
                    at &AE2C,&AE45
is_protected:       ds 1
prompt_ends_line:   ds 1
listed_token:       ds 1                    ; the one before that being listed
using_template:     ds 2
using_offset:       ds 1
using_has_field:    ds 1
                    if BASIC_VERSION == 10
memory_top:         ds 2
unmoved_top:        ds 2                    ; the collector's
batch:              ds 2*16
batch_end:
                    endif
                    at &AE5C,&AE79
zone_width:         ds 1
                    at &AE5E,&AE7B
himem:              ds 2
                    if BASIC_VERSION == 11
memory_top:         ds 2                    ; the highest that MEMORY allows
                    else
first_himem:        ds 2                    ; only listings read it
                    endif
memory_bottom:      ds 2                    ; TOKENS
program_base:       ds 2                    ; PROGRAM-1
program_end:        ds 2
basic_variables:    ds 2
basic_arrays:       ds 2
basic_arrays_end:   ds 2
                    at &AE6F,&AE8B
frames:             ds 512                  ; GOSUB, FOR and WHILE frames, each with its size on top; 0 at the bottom
                    at &B06F,&B08B
frames_top:         ds 2
heap_floor:         ds 2                    ; the byte below string space
heap_top:           ds 2                    ; its highest byte
temporary_top:      ds 2
left_operand:       ds REAL_SIZE
temporaries:        ds 3*TEMPORARIES        ; descriptors of unfinished string results
temporaries_end:
accumulator:        ds REAL_SIZE
workspace_end:
            endvars
            assert hi(event_blocks) == hi(line_buffer),"a GOSUB frame names its event by the low byte alone"
            assert lo(event_blocks) > HELD_BREAK_GOSUB,"and that byte must be no other cause"
            assert hi(line_buffer) == hi(line_buffer+2*MOST_PARAMETERS),"CALL counts its parameters by the low byte"
            assert printer_width == printer_column+1,"cold_start sets both at once"
            assert far_rom == far_address+2,"FAR CALL reads both"
            assert using_has_field == using_offset+1,"PRINT USING sets both at once"
            assert basic_variables == program_end+2 && basic_arrays == program_end+4,"shift_program_end steps through these"
            assert function_chain == variable_chains+2*LETTERS && array_chains == function_chain+2,"all chains are cleared at once"
            assert letter_sizes == array_chains+6,"clear_variables runs on from the chains"

; Bits of file_flags.
INPUT_OPEN      equ 0
OUTPUT_OPEN     equ 1
INPUT_ENDED     equ 2
LOADING         equ 3                       ; the variables are parked
            assert INPUT_OPEN == 0,"it is tested by a shift"
