-- Run after the manual's set-up, on a Java file whose second line calls substring.
local function wait(what, condition)
  assert(vim.wait(90000, condition, 20), what .. " never came")
end

vim.cmd.edit(arg[1])
wait("the server", function() return vim.lsp.get_clients({ bufnr = 0, name = "j2cs" })[1] ~= nil end)
vim.fn.search("substring")

vim.lsp.buf.hover()
wait("the hover", function() return vim.b.lsp_floating_preview ~= nil end)
local hover = vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)
io.stdout:write(table.concat(vim.api.nvim_buf_get_lines(hover, 0, -1, true), "\n"))

vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find("as a comment") ~= nil end })
wait("the edit", function() return vim.bo.modified end)
vim.cmd.write()
local java = vim.api.nvim_get_current_buf()

vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == "Translate file to C#" end })
wait("the C#", function() return vim.bo.filetype == "cs" end)

vim.api.nvim_set_current_buf(java)
vim.lsp.buf.workspace_symbol("?delete a file")
wait("the answers", function() return #vim.fn.getqflist() > 0 end)
vim.cmd.cfirst()
io.stdout:write("\n" .. vim.api.nvim_get_current_line())
