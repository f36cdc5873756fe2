-- From this version on, a penalty may be any multiple of 2000.

-- Each session keeps the count of its solves, so that listing the sessions reads none of them.
ALTER TABLE sessions ADD COLUMN solve_count INTEGER NOT NULL DEFAULT 0;
UPDATE sessions
SET solve_count = (SELECT count(*) FROM solves WHERE session = id AND solves.deleted = 0);

CREATE TRIGGER count_added_solve AFTER INSERT ON solves WHEN NOT new.deleted BEGIN
    UPDATE sessions SET solve_count = solve_count + 1 WHERE id = new.session;
END;

CREATE TRIGGER count_changed_solve AFTER UPDATE OF session, deleted ON solves BEGIN
    UPDATE sessions SET solve_count = solve_count - 1 WHERE id = old.session AND NOT old.deleted;
    UPDATE sessions SET solve_count = solve_count + 1 WHERE id = new.session AND NOT new.deleted;
END;

-- CubeTime's code for 3x3x3 blindfolded was kept as an unknown event.
UPDATE sessions SET event = '333ni' WHERE event = '333bld';
