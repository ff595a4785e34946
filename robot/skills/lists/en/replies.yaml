titles: {shopping: shopping, to-do: to-do, packing: packing, wish: wish}

replies:
  title: "{name} list"
  the: the {list}
  more: "{count} more"
  added: Added {items} to the {list}.
  already: The {list} already has {items}.
  removed: Took {items} off the {list}.
  cleared: Cleared the {list}. It had {items}.
  restored: Put {items} back on the {list}.
  has: The {list} has {items}.
  yes_has: Yes, the {list} has {items}.
  absent: The {list} doesn't have {items}.
  absent_everywhere: No list has {items}.
  on_several: That's on {lists}. Say it again with the list's name.
  empty: There's nothing on the {list}.
  count_one: There's one thing on the {list}.
  count: There are {count} things on the {list}.
  no_lists: There are no lists yet. Try "add milk to the shopping list".
  one_list: "There's one list: {lists}."
  lists: "There are {count} lists: {lists}."
  already_undone: The list has changed since, so there's nothing to take back.
  ask_add: What shall I put on the {list}?
  ask_name: What shall I call the list?
  ask_which: Which list?
  ask_what_to_remove: What shall I take off?
  ask_remove: Shall I take {items} off the {list}?
  ask_swap: Shall I change {old} to {new}?
  no_items: Tell me what to add or take off.
  item_too_long: An item can have up to {most} characters, so I changed nothing. Say it more briefly.
  name_too_long: A list's name can have up to {most} characters. Choose a shorter one.
  list_full: The {list} holds up to {most} things, so I changed nothing. Take some off first.
  too_many_lists: I can keep up to {most} lists. Clear one first.
  broken: I can't use the file that holds the lists, so that didn't work. The log has the details.
  fault: I can't reach the lists. The log says why.
  mended: The file of lists was damaged. I saved what I could. Please check your lists.

page:
  title: Lists
  empty: Nothing on this list.
  new_item: Add an item
  add: Add
  remove: Remove
  clear: Clear
  new_list: New list
  list_name: The new list's name
  fault: No lists
