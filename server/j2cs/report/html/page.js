"use strict";
// Sorts, filters and pages the tables. Source text only ever becomes text nodes.

const FIRST_ROWS = 25;
const MORE_ROWS = 200;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const files = data.files.map(([name, inPackage, module, needs, todos]) => ({ name, inPackage, module, needs, todos }));
const editor = typeof acquireVsCodeApi === "function" ? acquireVsCodeApi() : null;
const collator = new Intl.Collator("en", { numeric: true });
const number = (count) => count.toLocaleString("en");
const baseName = (file) => file.name.slice(file.name.lastIndexOf("/") + 1);

// What the tables of files and APIs are narrowed to: a module, a package, a file or a library.
const EVERYTHING = { label: "", hasFile: () => true, hasApi: () => true };
let scope = EVERYTHING;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const action = (label, onclick) => element("button", { type: "button", className: "link", onclick }, label);

class Table {
  /** `accepts(index, row)` filters, and `describe(index)` gives the nodes under an opened row. */
  constructor(table, { accepts = () => true, describe } = {}) {
    Object.assign(this, { table, accepts, describe, body: table.tBodies[0], order: null });
    this.rows = [...this.body.rows].map((node, index) => ({ node, index }));
    this.paging = element("p", { className: "paging", role: "status" });
    table.parentNode.after(this.paging);
    for (const heading of table.tHead.rows[0].cells) {
      heading.querySelector("button")?.addEventListener("click", () => this.sortBy(heading));
    }
    for (const row of describe ? this.rows : []) {
      const opener = row.node.querySelector(".opens");
      opener.ariaExpanded = "false";
      opener.onclick = () => this.toggle(row);
    }
    this.refresh();
    table.classList.add("paged");
  }

  sortBy(heading) {
    const isNumeric = heading.classList.contains("n");
    const startsHigh = isNumeric && !heading.classList.contains("rising");
    const descending = heading.ariaSort ? heading.ariaSort === "ascending" : startsHigh;
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = descending ? "descending" : "ascending";
    this.order = { column: heading.cellIndex, isNumeric, sign: descending ? -1 : 1 };
    this.refresh();
  }

  refresh() {
    for (const row of this.rows.filter((row) => row.details)) this.toggle(row);
    this.matching = this.rows.filter((row) => this.accepts(row.index, row.node));
    if (this.order) {
      const { column, isNumeric, sign } = this.order;
      for (const row of this.matching) {
        const text = row.node.cells[column].dataset.key ?? row.node.cells[column].textContent;
        row.key = isNumeric ? Number(text.replaceAll(",", "")) : text;
      }
      this.matching.sort((a, b) => sign * (isNumeric ? a.key - b.key : collator.compare(a.key, b.key)));
    }
    this.show(FIRST_ROWS);
  }

  show(limit) {
    const total = this.matching.length;
    const shown = this.matching.slice(0, limit);
    this.body.replaceChildren();
    for (const row of shown) this.body.append(row.node, ...(row.details ? [row.details] : []));
    this.paging.hidden = shown.length === this.rows.length;
    this.paging.replaceChildren(total ? `${number(shown.length)} of ${number(total)}` : "Nothing matches.");
    if (total > limit + MORE_ROWS) this.paging.append(action("Show more", () => this.show(limit + MORE_ROWS)));
    if (total > limit) this.paging.append(action("Show all", () => this.show(total)));
  }

  toggle(row) {
    row.node.querySelector(".opens").ariaExpanded = String(!row.details);
    if (row.details) {
      row.details.remove();
      row.details = null;
    } else {
      const cell = element("td", { colSpan: row.node.cells.length }, ...this.describe(row.index));
      row.details = element("tr", { className: "details" }, cell);
      row.node.after(row.details);
    }
  }
}

function matches(search, text) {
  const lower = text.toLowerCase();
  return search.value.toLowerCase().split(/\s+/).every((word) => lower.includes(word));
}

function place(file, line) {
  const label = `${baseName(file)}:${line}`;
  const node = editor ? action(label, () => editor.postMessage({ file: file.name, line })) : element("span", {}, label);
  node.title = file.name;
  return node;
}

function placeList(uses) {
  const places = uses.filter(([file, line], at) => file !== uses[at - 1]?.[0] || line !== uses[at - 1][1]);
  const list = element("ul", {});
  const extend = (from) => {
    for (const [file, line, quote] of places.slice(from, from + MORE_ROWS)) {
      const beside = quote === undefined ? element("small", {}, files[file].name) : element("code", {}, quote);
      list.append(element("li", {}, place(files[file], line), beside));
    }
    if (from + MORE_ROWS < places.length) {
      const more = element("li", {}, action("Show more", () => (more.remove(), extend(from + MORE_ROWS))));
      list.append(more);
    }
  };
  extend(0);
  return list;
}

const placesInScope = (api) => (scope === EVERYTHING ? api.places : api.places.filter(([file]) => scope.hasFile(file)));

function describeApi(index) {
  const api = data.apis[index];
  const nodes = [element("p", {}, element("code", {}, api.id), element("small", {}, api.check && ` · ${api.check}`))];
  if (api.suggestions.length) nodes.push(element("h3", {}, api.check ? "In .NET" : "Guesses, the best first"));
  for (const [signature, href, nuget] of api.suggestions) {
    const name = element("code", {}, signature);
    const link = href.startsWith("https://") ? element("a", { href, target: "_blank", rel: "noreferrer" }, name) : name;
    nodes.push(element("p", {}, link, element("small", {}, nuget && ` · NuGet: ${nuget}`)));
  }
  return [...nodes, element("h3", {}, "Locations"), placeList(placesInScope(api))];
}

function describeFile(index) {
  const file = files[index];
  const only = { ...EVERYTHING, label: baseName(file), hasFile: (other) => other === index };
  const links = element("p", {}, action("Show its APIs", () => narrow(only, "apis")));
  if (editor) links.append(" · ", place(file, 1));
  const nodes = [links];
  if (file.needs.length) {
    const names = file.needs.map((other) => baseName(files[other]).replace(/\.java$/, ""));
    nodes.push(element("h3", {}, "Needs"), element("p", {}, names.join(", ")));
  }
  const todos = Object.entries(file.todos).sort((a, b) => b[1] - a[1]);
  if (todos.length) {
    const item = ([reason, count]) =>
      element("li", { className: "counted" }, element("span", { className: "n" }, number(count)), reason);
    nodes.push(element("h3", {}, "TODOs"), element("ul", {}, ...todos.map(item)));
  }
  return nodes;
}

function acceptsApi(index, row) {
  const api = data.apis[index];
  const status = byId("apis-status").value;
  if ((status && row.dataset.status !== status) || !scope.hasApi(api)) return false;
  api.text ??= `${api.id} ${api.library} ${row.cells[0].textContent} ${row.cells[2].textContent}`;
  if (!matches(byId("apis-search"), api.text)) return false;
  const places = placesInScope(api);
  if ((api.countedFor ?? EVERYTHING) !== scope) {
    api.countedFor = scope;
    row.cells[3].textContent = number(places.length);
    row.cells[4].textContent = number(new Set(places.map(([file]) => file)).size);
  }
  return places.length > 0;
}

function acceptsFile(index, row) {
  const file = files[index];
  const hasTodos = row.lastElementChild.textContent !== "0";
  return (
    scope.hasFile(index) &&
    (hasTodos || !byId("files-todos").checked) &&
    matches(byId("files-search"), `${file.name} ${file.inPackage}`)
  );
}

function narrow(to, section, status = "") {
  scope = to;
  for (const chip of document.querySelectorAll(".scope")) {
    Object.assign(chip, { hidden: !to.label, textContent: to.label, title: "Show everything" });
  }
  if (section) {
    byId("apis-search").value = byId("files-search").value = "";
    byId("apis-status").value = status;
  }
  fileTable.refresh();
  apiTable.refresh();
  if (section) byId(section).scrollIntoView();
}

function libraryScope(label) {
  const hasApi = (api) => api.library === label;
  const using = new Set(data.apis.filter(hasApi).flatMap((api) => api.places.map(([file]) => file)));
  return { label, hasApi, hasFile: (file) => using.has(file) };
}

const fileTable = new Table(byId("files-table"), { accepts: acceptsFile, describe: describeFile });
const apiTable = new Table(byId("apis-table"), { accepts: acceptsApi, describe: describeApi });
for (const table of document.querySelectorAll("#rewriting-table, #libraries-table, #modules-table, #packages-table")) {
  new Table(table);
}
for (const id of ["files-search", "files-todos"]) byId(id).oninput = () => fileTable.refresh();
for (const id of ["apis-search", "apis-status"]) byId(id).oninput = () => apiTable.refresh();

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const { package: label, module, library, status } = button?.dataset ?? {};
  if (label) narrow({ ...EVERYTHING, label, hasFile: (file) => files[file].inPackage === label }, "files");
  else if (module) narrow({ ...EVERYTHING, label: module, hasFile: (file) => files[file].module === module }, "files");
  else if (library) narrow(libraryScope(library), "files");
  else if (status) narrow(EVERYTHING, "apis", status);
  else if (button?.classList.contains("scope")) narrow(EVERYTHING);
});
