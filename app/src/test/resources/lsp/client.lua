-- Uses the server as a person does in Neovim, and prints what came of each step.
local function say(what, text)
  io.stdout:write(what .. ": " .. text .. "\n")
end

local function await(what, condition)
  assert(vim.wait(60000, condition, 20), "no " .. what)
end

local function rows()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "~")
end

local function diagnostics()
  return table.concat(vim.tbl_map(function(found)
    return found.lnum .. ":" .. found.col .. " " .. found.message
  end, vim.diagnostic.get(0)), "~")
end

local function ask(method, row, column, more)
  local place = { line = row, character = column }
  local params = vim.tbl_extend("force", {
    textDocument = vim.lsp.util.make_text_document_params(),
    position = place,
    range = { start = place, ["end"] = place },
  }, more or {})
  local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000))
  assert(not answer.error, vim.inspect(answer.error))
  return answer.result
end

local function places(locations)
  return table.concat(vim.tbl_map(function(location)
    return location.range.start.line .. ":" .. location.range.start.character
  end, locations), " ")
end

local function act(title, row)
  local before = rows()
  for _, action in ipairs(ask("codeAction", row, 0, { context = { diagnostics = {} } })) do
    if action.title == title and action.edit then
      vim.lsp.util.apply_workspace_edit(action.edit, "utf-16")
    elseif action.title == title then
      vim.lsp.buf.execute_command(action.command)
    end
  end
  await("change by " .. title, function() return rows() ~= before end)
  say(title, rows())
end

local function open(name)
  vim.cmd("edit! " .. name)
  await("diagnostics", function() return #vim.diagnostic.get(0) > 0 end)
  say("diagnostics", diagnostics())
end

local worked, fault = pcall(function()
  open("game.bas")
  act("Change to PRINT", 1)
  act("Mend the whole listing", 0)
  await("end of the diagnostics", function() return #vim.diagnostic.get(0) == 0 end)
  say("hover", ask("hover", 0, 3).contents.value:match("[^\n]*"))
  say("hover on a jump", ask("hover", 2, 9).contents.value)
  say("definition", places(ask("definition", 2, 9)))
  say("references", places(ask("references", 0, 11, { context = { includeDeclaration = true } })))
  local labels = vim.tbl_map(function(item) return item.label end, ask("completion", 2, 3))
  say("completion", tostring(vim.tbl_contains(labels, "LOCATE")) .. " " .. tostring(vim.tbl_contains(labels, "score")))
  say("colours", table.concat(vim.list_slice(ask("semanticTokens/full", 0, 0).data, 1, 15), " "))
  act("Renumber the lines", 0)
  open("race.hp32s")
  say("label", places(ask("definition", 2, 4)))
end)
if not worked then
  say("failed", fault)
end
vim.cmd("qall!")
