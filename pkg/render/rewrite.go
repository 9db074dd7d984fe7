package render

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"text/template/parse"
)

// No template can name these, since they are added after parsing.
const (
	loopFunction     = "_loop"
	optionalFunction = "_optional"
	showFunction     = "_show"
)

var ownCalls = strings.NewReplacer(loopFunction, "range", optionalFunction, "index", showFunction, "the output")

// rewriter checks a parsed template, and makes it pay for its loops. Its methods return the number of nodes.
type rewriter struct {
	tree      *parse.Tree
	variables int
}

func (r *rewriter) refuse(node parse.Node, why string) error {
	location, _ := r.tree.ErrorContext(node)
	return fmt.Errorf("line %s: %s", strings.Split(location, ":")[1], why)
}

func (r *rewriter) list(list *parse.ListNode) (nodes int, err error) {
	if list == nil {
		return 0, nil
	}
	for _, node := range list.Nodes {
		n := 1
		switch node := node.(type) {
		case *parse.ActionNode:
			if n, err = r.pipe(node.Pipe); len(node.Pipe.Decl) == 0 {
				node.Pipe.Cmds = append(node.Pipe.Cmds, command(node.Pos, showFunction))
			}
		case *parse.IfNode:
			n, err = r.branch(&node.BranchNode)
		case *parse.WithNode:
			n, err = r.branch(&node.BranchNode)
		case *parse.RangeNode:
			n, err = r.branch(&node.BranchNode)
			steps := &parse.NumberNode{NodeType: parse.NodeNumber, Pos: node.Pos, IsInt: true, Int64: int64(n), Text: strconv.Itoa(n)}
			node.Pipe.Cmds = append(node.Pipe.Cmds, command(node.Pos, loopFunction, steps))
		case *parse.TemplateNode:
			err = r.refuse(node, "one template can't call another")
		}
		if nodes += n; err != nil {
			return 0, err
		}
	}
	return nodes, nil
}

func (r *rewriter) branch(b *parse.BranchNode) (int, error) {
	head, headErr := r.pipe(b.Pipe)
	body, bodyErr := r.list(b.List)
	rest, restErr := r.list(b.ElseList)
	return head + body + rest, cmp.Or(headErr, bodyErr, restErr)
}

func (r *rewriter) pipe(pipe *parse.PipeNode) (nodes int, err error) {
	// The engine searches them one by one at each use.
	if !pipe.IsAssign {
		if r.variables += len(pipe.Decl); r.variables > maxVariables {
			return 0, r.refuse(pipe, fmt.Sprintf("a template declares at most %d variables", maxVariables))
		}
	}
	for i, c := range pipe.Cmds {
		switch name := function(c); {
		case name == "required" && (len(c.Args) < 2 || c.Args[1].Type() != parse.NodeString):
			// It is shown in status, so it can't be made of values.
			return 0, r.refuse(c, `required takes its message in quotes, as in required "say why" .data.key`)
		case name != "required" && name != "default":
		case i > 0:
			tolerate(pipe.Cmds[i-1])
		case len(c.Args) == 3:
			c.Args[2] = tolerant(c.Args[2])
		}
		for _, arg := range c.Args {
			n := 1
			if chain, ok := arg.(*parse.ChainNode); ok {
				arg = chain.Node
			}
			if inner, ok := arg.(*parse.PipeNode); ok {
				n, err = r.pipe(inner)
			}
			if nodes += n; err != nil {
				return 0, err
			}
		}
	}
	return nodes, nil
}

func function(c *parse.CommandNode) string {
	if identifier, ok := c.Args[0].(*parse.IdentifierNode); ok {
		return identifier.Ident
	}
	return ""
}

func command(at parse.Pos, name string, args ...parse.Node) *parse.CommandNode {
	return &parse.CommandNode{NodeType: parse.NodeCommand, Pos: at, Args: append([]parse.Node{parse.NewIdentifier(name).SetPos(at)}, args...)}
}

// tolerate lets the key that a command looks up be missing. That is for default and required alone.
func tolerate(c *parse.CommandNode) {
	if function(c) == "index" {
		c.Args[0] = parse.NewIdentifier(optionalFunction).SetPos(c.Pos)
	} else if len(c.Args) == 1 {
		c.Args[0] = tolerant(c.Args[0])
	}
}

func tolerant(operand parse.Node) parse.Node {
	var parent parse.Node
	var path []string
	switch node := operand.(type) {
	case *parse.PipeNode:
		tolerate(node.Cmds[len(node.Cmds)-1])
	case *parse.FieldNode:
		if path, parent = node.Ident, (&parse.DotNode{NodeType: parse.NodeDot, Pos: node.Pos}); len(path) > 1 {
			parent = &parse.FieldNode{NodeType: parse.NodeField, Pos: node.Pos, Ident: path[:len(path)-1]}
		}
	case *parse.VariableNode:
		path, parent = node.Ident[1:], &parse.VariableNode{NodeType: parse.NodeVariable, Pos: node.Pos, Ident: node.Ident[:len(node.Ident)-1]}
	}
	if len(path) == 0 {
		return operand
	}
	at, last := operand.Position(), path[len(path)-1]
	key := &parse.StringNode{NodeType: parse.NodeString, Pos: at, Text: last, Quoted: strconv.Quote(last)}
	return &parse.PipeNode{NodeType: parse.NodePipe, Pos: at, Cmds: []*parse.CommandNode{command(at, optionalFunction, parent, key)}}
}
